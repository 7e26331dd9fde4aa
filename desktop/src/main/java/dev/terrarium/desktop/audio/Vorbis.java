package dev.terrarium.desktop.audio;

import com.github.trilarion.sound.vorbis.jcraft.jogg.Packet;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Block;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Comment;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.DspState;
import com.github.trilarion.sound.vorbis.jcraft.jorbis.Info;
import dev.terrarium.engine.port.AssetException;
import java.util.List;

/**
 * A track that is decoded as it plays. Vorbis codes whole blocks, and the positions on its pages say how much of the first and the last
 * is padding. The decoder's own trimming misses a file of one page, so it is done here: one frame too many would click in a loop.
 */
final class Vorbis implements Track {
    /** A shorter file is decoded once, since an effect may be played many times a second. */
    private static final int STREAMED_SECONDS = 5;

    private static final int HEADERS = 3;

    private final Info info = new Info();
    private final List<Packet> audio;
    private long padding;
    private long frames;

    private Vorbis(String name, List<Packet> packets) {
        info.init();
        // The tags are of no use here, and the decoder only asks that there have been some.
        Comment tags = new Comment();
        tags.vendor = new byte[0];
        if (packets.isEmpty() || info.synthesis_headerin(tags, packets.get(0)) != 0) {
            throw new AssetException(
                    name, "is an Ogg file that holds no Vorbis sound. It may be Opus or FLAC: encode it as Vorbis.");
        }
        Track.requirePlayable(name, info.channels, info.rate);
        if (packets.size() < HEADERS || info.synthesis_headerin(tags, packets.get(HEADERS - 1)) != 0) {
            throw new AssetException(name, "is a corrupt Ogg Vorbis file: its headers cannot be read.");
        }
        audio = packets.stream()
                .skip(HEADERS)
                .filter(packet -> packet.bytes > 0 && info.blocksize(packet) > 0)
                .toList();
        measure();
    }

    static Track read(String name, byte[] file) {
        try {
            Vorbis track = new Vorbis(name, OggFile.packets(name, file));
            // Opening builds the code books, which is the last thing that can fail.
            Reader reader = track.open();
            return track.frames > (long) STREAMED_SECONDS * track.info.rate ? track : track.decode(reader);
        } catch (AssetException named) {
            throw named;
        } catch (RuntimeException failure) {
            throw new AssetException(name, "is a corrupt Ogg Vorbis file: " + failure);
        }
    }

    private void measure() {
        long decoded = 0;
        long origin = 0;
        long end = -1;
        for (int i = 0; i < audio.size(); i++) {
            Packet packet = audio.get(i);
            decoded += i == 0 ? 0 : (info.blocksize(audio.get(i - 1)) + info.blocksize(packet)) / 4;
            if (packet.granulepos >= 0) {
                if (end < 0 && packet.e_o_s == 0) {
                    origin = packet.granulepos - decoded;
                }
                end = packet.granulepos;
            }
            packet.granulepos = -1;
        }
        padding = Math.max(0, -origin);
        frames = Math.max(0, (end < 0 ? decoded : Math.min(decoded, end - origin)) - padding);
    }

    private Clip decode(Reader reader) {
        short[] samples = new short[(int) frames * info.channels];
        float[] frame = new float[2];
        for (int at = 0; at < samples.length; at += info.channels) {
            reader.next(frame);
            samples[at] = Clip.toSample(frame[0]);
            samples[at + info.channels - 1] = Clip.toSample(frame[1]);
        }
        return new Clip(samples, info.channels, info.rate);
    }

    @Override
    public float rate() {
        return info.rate;
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public Reader open() {
        return new Decoder();
    }

    private final class Decoder implements Reader {
        private final DspState state = new DspState();
        private final Block block = new Block(state);
        private final float[][][] output = new float[1][][];
        private final int[] starts = new int[info.channels];
        private int nextPacket;
        private int ready;
        private int taken;
        private long framesLeft;

        Decoder() {
            state.synthesis_init(info);
        }

        @Override
        public void next(float[] frame) {
            if (framesLeft == 0) {
                rewind(frame);
            }
            framesLeft--;
            take(frame);
        }

        /** A stream's first packet only gives the second something to overlap, so the same decoder can begin again. */
        private void rewind(float[] scratch) {
            nextPacket = 0;
            decodePacket();
            taken = ready;
            for (long i = 0; i < padding; i++) {
                take(scratch);
            }
            framesLeft = frames;
        }

        private void take(float[] frame) {
            while (taken == ready && nextPacket < audio.size()) {
                decodePacket();
            }
            if (taken == ready) {
                frame[0] = 0;
                frame[1] = 0;
                return;
            }
            int right = info.channels - 1;
            frame[0] = output[0][0][starts[0] + taken] * -Short.MIN_VALUE;
            frame[1] = output[0][right][starts[right] + taken] * -Short.MIN_VALUE;
            taken++;
        }

        private void decodePacket() {
            state.synthesis_read(ready);
            if (unpack(audio.get(nextPacket++))) {
                state.synthesis_blockin(block);
            }
            ready = state.synthesis_pcmout(output, starts);
            taken = 0;
        }

        /** A packet that its encoder got wrong is passed over, as other players do, and must not end the thread that plays. */
        private boolean unpack(Packet packet) {
            try {
                return block.synthesis(packet) == 0;
            } catch (RuntimeException undecodable) {
                return false;
            }
        }
    }
}
