package dev.terrarium.examples.dungeon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrarium.ecs.Rng;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.DistanceMap;
import dev.terrarium.engine.grid.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Digs rooms and corridors, and writes them out as the text map that a person could have drawn. */
final class Digger {
    private static final int WIDTH = 40;
    private static final int HEIGHT = 19;

    private record Room(int left, int top, int right, int bottom) {
        Cell centre() {
            return new Cell((left + right) / 2, (top + bottom) / 2);
        }

        boolean crowds(Room other) {
            return left <= other.right + 2
                    && other.left <= right + 2
                    && top <= other.bottom + 2
                    && other.top <= bottom + 2;
        }
    }

    private final char[][] map = new char[HEIGHT][WIDTH];
    private final List<Room> rooms = new ArrayList<>();
    private final Rng random;

    private Digger(Rng random) {
        this.random = random;
        Arrays.stream(map).forEach(row -> Arrays.fill(row, '#'));
    }

    static GameFile dig(Rng random, int depth) {
        Digger digger = new Digger(random);
        for (int tries = 0; tries < 60 || digger.rooms.size() < 3; tries++) {
            digger.tryRoom();
        }
        digger.furnish(depth);
        String text = Arrays.stream(digger.map).map(String::new).collect(Collectors.joining("\n"));
        return new GameFile("floor " + depth, name -> text.getBytes(UTF_8));
    }

    private void tryRoom() {
        int width = random.nextInt(4, 9);
        int height = random.nextInt(3, 6);
        int left = random.nextInt(1, WIDTH - width);
        int top = random.nextInt(1, HEIGHT - height);
        Room room = new Room(left, top, left + width - 1, top + height - 1);
        if (rooms.stream().noneMatch(room::crowds)) {
            Cell here = room.centre();
            hollow(new Cell(room.left, room.top), new Cell(room.right, room.bottom));
            rooms.stream()
                    .map(Room::centre)
                    .min(Comparator.comparingInt(here::stepsTo))
                    .ifPresent(there -> {
                        Cell bend = random.chance(0.5) ? new Cell(here.x(), there.y()) : new Cell(there.x(), here.y());
                        hollow(here, bend);
                        hollow(bend, there);
                    });
            rooms.add(room);
        }
    }

    private void hollow(Cell corner, Cell opposite) {
        for (int y = Math.min(corner.y(), opposite.y()); y <= Math.max(corner.y(), opposite.y()); y++) {
            Arrays.fill(map[y], Math.min(corner.x(), opposite.x()), Math.max(corner.x(), opposite.x()) + 1, '.');
        }
    }

    private void furnish(int depth) {
        Cell start = rooms.get(0).centre();
        DistanceMap walk = new Terrain(WIDTH, HEIGHT, cell -> map[cell.y()][cell.x()] == '#' ? Terrain.BLOCKED : 1)
                .distancesTo(List.of(start));
        Cell furthest = rooms.stream()
                .map(Room::centre)
                .max(Comparator.comparingLong(centre -> walk.from(centre).orElseThrow()))
                .orElseThrow();
        put('@', start);
        put(depth < Floor.DEEPEST ? '>' : '*', furthest);
        for (int i = 0; i < 4 + 2 * depth; i++) {
            scatter(Monsters.GLYPHS.charAt(
                    random.nextInt(Math.max(0, depth - 3), Math.min(depth + 1, Monsters.GLYPHS.length()))));
        }
        scatter('!');
        scatter('!');
    }

    /** Anywhere but in the first room. */
    private void scatter(char glyph) {
        Room room = random.pick(rooms.subList(1, rooms.size()));
        put(glyph, new Cell(random.nextInt(room.left, room.right + 1), random.nextInt(room.top, room.bottom + 1)));
    }

    private void put(char glyph, Cell cell) {
        if (map[cell.y()][cell.x()] == '.') {
            map[cell.y()][cell.x()] = glyph;
        }
    }
}
