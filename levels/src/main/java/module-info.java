/** Reads Tiled and REXPaint levels, and Aseprite sheets. */
module dev.terrarium.levels {
    requires transitive dev.terrarium.engine;
    requires com.github.luben.zstd_jni;
    requires java.desktop;
    requires tools.jackson.core;
    requires static org.jspecify;

    exports dev.terrarium.levels;
}
