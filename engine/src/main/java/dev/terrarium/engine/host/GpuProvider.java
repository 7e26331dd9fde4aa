package dev.terrarium.engine.host;

import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Bitmap;

/** A window that draws on a GPU. Where there is one, the launcher tries it before the window that paints in software. */
@SuppressWarnings("exports") // It is exported only to modules that see the same packages.
public interface GpuProvider {
    /** Throws {@link DisplayException} if it cannot start. */
    Display open(String title);

    /** A frame at the game's natural size, drawn with no window showing. Throws {@link DisplayException} if it cannot start. */
    Bitmap picture(DrawPort game, Moment moment);
}
