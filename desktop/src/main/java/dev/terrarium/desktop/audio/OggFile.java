package dev.terrarium.desktop.audio;

import com.github.trilarion.sound.vorbis.jcraft.jogg.Packet;
import com.github.trilarion.sound.vorbis.jcraft.jogg.Page;
import com.github.trilarion.sound.vorbis.jcraft.jogg.StreamState;
import com.github.trilarion.sound.vorbis.jcraft.jogg.SyncState;
import dev.terrarium.engine.port.AssetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Takes an Ogg file apart. Every page's checksum is verified here, so that damage shows at once and not minutes into the music. */
final class OggFile {
    private OggFile() {}

    /** The packets of the file's one stream. The last on each page has that page's position, and the others have -1. */
    static List<Packet> packets(String name, byte[] file) {
        SyncState pages = new SyncState();
        int start = pages.buffer(file.length);
        System.arraycopy(file, 0, pages.data, start, file.length);
        pages.wrote(file.length);
        StreamState stream = new StreamState();
        Page page = new Page();
        List<Packet> packets = new ArrayList<>();
        do {
            int at = pages.getDataOffset();
            int found = pages.pageout(page);
            if (found == 0) {
                throw new AssetException(name, "is an Ogg file that is cut short.");
            } else if (found < 0) {
                throw damaged(name, at);
            } else if (at == 0) {
                stream.init(page.serialno());
            } else if (page.bos() != 0) {
                throw severalStreams(name);
            }
            if (stream.pagein(page) != 0 || !takePackets(stream, packets)) {
                throw damaged(name, at);
            }
        } while (page.eos() == 0);
        if (pages.pageout(page) > 0) {
            throw severalStreams(name);
        }
        return packets;
    }

    /** Returns false if a page is missing. */
    private static boolean takePackets(StreamState stream, List<Packet> packets) {
        while (true) {
            Packet packet = new Packet();
            int found = stream.packetout(packet);
            if (found <= 0) {
                return found == 0;
            }
            // The stream reuses its array.
            packet.packet_base = Arrays.copyOfRange(packet.packet_base, packet.packet, packet.packet + packet.bytes);
            packet.packet = 0;
            packets.add(packet);
        }
    }

    private static AssetException damaged(String name, int at) {
        return new AssetException(
                name, "is a corrupt Ogg file: the page at byte " + at + " is damaged or out of order.");
    }

    private static AssetException severalStreams(String name) {
        return new AssetException(
                name, "holds more than one Ogg stream. Encode its sound again, alone and in one piece.");
    }
}
