package dev.terrarium.web.pack;

import dev.terrarium.engine.Clips;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.SpriteSheet;
import java.util.function.Supplier;

/** What came of reading a JSON file as an Aseprite sheet. The build cannot tell which files a game reads so, and keeps a refusal for the page to throw. */
public final class PackedClips {
    private static final String AFTER_PLACE = ": ";

    private PackedClips() {}

    public static byte[] write(Supplier<Clips> reader) {
        try {
            Clips clips = reader.get();
            return new Encoder()
                    .flags(true)
                    .text(clips.sheet().image())
                    .whole(clips.sheet().frameWidth())
                    .whole(clips.sheet().frameHeight())
                    .map(clips.all(), PackedClips::writeClip)
                    .toBytes();
        } catch (FileException refusal) {
            return new Encoder()
                    .flags(false)
                    .text(String.valueOf(refusal.getMessage()))
                    .toBytes();
        }
    }

    private static void writeClip(Encoder out, Clips.Clip clip) {
        out.list(clip.frames(), PackedClips::writeFrame).flags(clip.loops());
    }

    private static void writeFrame(Encoder out, Clips.Frame frame) {
        out.whole(frame.x()).whole(frame.y()).whole(frame.width()).whole(frame.height());
        out.whole(frame.offsetX()).whole(frame.offsetY()).whole(frame.milliseconds());
    }

    public static Clips read(byte[] bytes) {
        Decoder in = new Decoder(bytes);
        if (!in.flag()) {
            String message = in.text();
            int end = message.indexOf(AFTER_PLACE);
            throw new FileException(message.substring(0, end), message.substring(end + AFTER_PLACE.length()));
        }
        return new Clips(SpriteSheet.of(in.text(), in.whole(), in.whole()), in.map(PackedClips::readClip));
    }

    private static Clips.Clip readClip(Decoder in) {
        return new Clips.Clip(in.list(PackedClips::readFrame), in.flag());
    }

    private static Clips.Frame readFrame(Decoder in) {
        return new Clips.Frame(in.whole(), in.whole(), in.whole(), in.whole(), in.whole(), in.whole(), in.whole());
    }
}
