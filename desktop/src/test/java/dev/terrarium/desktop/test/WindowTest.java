package dev.terrarium.desktop.test;

import dev.terrarium.support.Project;
import dev.terrarium.support.WindowContract;
import java.util.List;

class WindowTest extends WindowContract {
    @Override
    protected List<String> probe(int uiScale) {
        return Project.java(WindowProbe.class, "-Dsun.java2d.uiScale=" + uiScale);
    }
}
