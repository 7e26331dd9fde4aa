package dev.terrarium.gpu.test;

import dev.terrarium.support.Project;
import dev.terrarium.support.WindowContract;
import java.util.List;
import java.util.stream.Stream;

class WindowTest extends WindowContract {
    @Override
    protected List<String> probe(int uiScale) {
        return Stream.concat(
                        Stream.of("env", "SDL_VIDEO_X11_SCALING_FACTOR=" + uiScale),
                        Project.java(SdlProbe.class).stream())
                .toList();
    }
}
