package dev.terrarium.examples.orrery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrreryTest {
    private final Game game = new Game(0).install(new Orrery());
    private final World scene = game.world();
    private final World rules = game.world("rules");

    private Entity planet(int number) {
        return scene.query(Planet.class)
                .sortedBy(Planet.class, Comparator.comparingInt(Planet::number))
                .get(number - 1);
    }

    private long distance(Entity one, Entity other) {
        Position a = scene.get(one, Position.class);
        Position b = scene.get(other, Position.class);
        return Math.round(Math.hypot(a.x() - b.x(), a.y() - b.y()));
    }

    private void run(int ticks) {
        IntStream.range(0, ticks).forEach(i -> game.tick());
    }

    @Test
    void moonsCircleTheirPlanetAsItCirclesTheSun() {
        Entity earth = planet(2);
        run(1);
        Position start = scene.get(earth, Position.class);

        run(100);

        assertThat(scene.get(earth, Position.class)).isNotEqualTo(start);
        assertThat(distance(earth, scene.parent(earth).orElseThrow())).isEqualTo(96);
        assertThat(distance(earth, scene.children(earth).get(0))).isEqualTo(21);
    }

    @Test
    void aClickDestroysThatPlanetAndItsMoonsInBothWorlds() {
        run(1);
        int drawn = scene.entityCount();
        Entity giant = planet(4);
        List<Entity> moons = scene.children(giant);
        EventReader<Tone> tones = scene.reader(Tone.class);

        game.movePointer(scene.get(giant, Position.class).plus(360, 260));
        game.press(KeyPress.of(Key.MOUSE_LEFT));
        run(1);

        assertThat(moons).hasSize(3).noneMatch(scene::isAlive);
        assertThat(rules.entityCount()).isEqualTo(11 - 4);
        assertThat(tones.read()).hasSize(1);
        run(60);
        assertThat(scene.entityCount())
                .as("once the shards have faded, and with the track gone")
                .isEqualTo(drawn - 5);
    }

    @Test
    void aNumberKeyDestroysItsPlanetAndAClickOnNothingDoesNot() {
        run(1);
        game.press(KeyPress.of(Key.MOUSE_LEFT));
        game.press(KeyPress.of(Key.of('2')));
        run(1);

        assertThat(game.draw(1).lines().get(23)).endsWith(" 9 bodies ");
    }
}
