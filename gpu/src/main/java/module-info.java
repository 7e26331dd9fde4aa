/** A window that draws on the GPU, with gamepads. The launcher finds it, and a game never names it. */
module dev.terrarium.gpu {
    requires dev.terrarium.engine;
    requires org.lwjgl;
    requires org.lwjgl.opengl;
    requires org.lwjgl.sdl;
    requires static org.jspecify;

    provides dev.terrarium.engine.host.GpuProvider with
            dev.terrarium.gpu.SdlProvider;
}
