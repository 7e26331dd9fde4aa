package dev.terrarium.launcher;

import dev.terrarium.desktop.Assets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the files that a game's flags lead to, and keeps them for saves and replays. A run that starts from one of those reads them from it. */
final class RecordedFiles {

    final Map<String, byte[]> contents = new LinkedHashMap<>();

    byte[] read(String name) {
        return contents.computeIfAbsent(
                name, path -> Assets.onDisk(Path.of("")).sibling(path).bytes());
    }
}
