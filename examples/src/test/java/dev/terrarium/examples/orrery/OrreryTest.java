package dev.terrarium.examples.orrery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.Tone;
import dev.terrarium.testing.TestGame;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrreryTest {
    private final TestGame game = TestGame.start(new Orrery()).checkDeterminism();
    private final World scene = game.world();
    private final World rules = game.game().world("rules");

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

    @Test
    void moonsCircleTheirPlanetAsItCirclesTheSun() {
        Entity earth = planet(2);
        game.step(1);
        Position start = scene.get(earth, Position.class);

        game.step(100);

        assertThat(scene.get(earth, Position.class)).isNotEqualTo(start);
        assertThat(distance(earth, scene.parent(earth).orElseThrow())).isEqualTo(96);
        assertThat(distance(earth, scene.children(earth).get(0))).isEqualTo(21);
    }

    @Test
    void aClickDestroysThatPlanetAndItsMoonsInBothWorlds() {
        game.step(1);
        int drawn = scene.entityCount();
        Entity giant = planet(4);
        List<Entity> moons = scene.children(giant);
        EventReader<Tone> tones = scene.reader(Tone.class);

        Position onScreen = scene.get(giant, Position.class).plus(360, 260);
        game.click(onScreen.x(), onScreen.y());
        game.step(1);

        assertThat(moons).hasSize(3).noneMatch(scene::isAlive);
        assertThat(rules.entityCount()).isEqualTo(11 - 4);
        assertThat(tones.read()).hasSize(1);
        game.step(60);
        assertThat(scene.entityCount())
                .as("once the shards have faded, and with the track gone")
                .isEqualTo(drawn - 5);
    }

    @Test
    void aNumberKeyDestroysItsPlanetAndAClickOnNothingDoesNot() {
        game.step(1);
        game.tap(Key.MOUSE_LEFT, Key.of('2'));
        game.step(1);

        assertThat(game.lines().get(23)).endsWith(" 9 bodies ");
    }

    @Test
    void anOrderForAPlanetThatIsGoneOrNeverWasDoesNothing() {
        game.step(1);
        EventReader<Tone> tones = scene.reader(Tone.class);

        List.of(2, 2, 9).forEach(number -> game.send(new Demolition.Destroy(Seat.FIRST, number)));
        game.step(1);

        assertThat(rules.entityCount()).isEqualTo(11 - 2);
        assertThat(tones.read()).hasSize(1);
    }
}
