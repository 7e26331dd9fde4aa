package dev.terrarium.gpu;

import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.GpuProvider;
import dev.terrarium.engine.host.Sizes;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Bitmap;

/** Offers the GPU's window to the launcher. */
public final class SdlProvider implements GpuProvider {
    public SdlProvider() {}

    @Override
    public Display open(String title) {
        return SdlDisplay.open(title);
    }

    @Override
    public Bitmap picture(DrawPort game, Moment moment) {
        try (SdlWindow window = SdlWindow.open("")) {
            return window.renderer.picture(game, moment, Sizes.natural(game));
        }
    }
}
