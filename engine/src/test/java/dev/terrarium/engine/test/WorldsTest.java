package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Quit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldsTest {
    private final Game game = new Game(3);

    @Test
    void anyWorldCanQuit() {
        game.addWorld("rules", new Schedule().add(SystemDef.of("lose", world -> world.send(new Quit()))));

        game.tick();

        assertThat(game.isOver()).isTrue();
    }

    @Test
    void otherWorldsRunFirstAndCountInTheHash() {
        List<String> order = new ArrayList<>();
        SystemDef note = SystemDef.of("note", world -> order.add(world.name()));
        World rules = game.add(note).addWorld("rules", new Schedule().add(note));
        game.tick();
        long before = game.hash();
        rules.spawn();

        assertThat(order).containsExactly("rules", "main");
        assertThat(game.hash()).isNotEqualTo(before);
        assertThat(game.world("rules").random().seed())
                .isNotEqualTo(game.world().random().seed());
        assertThatThrownBy(() -> game.addWorld("main", new Schedule())).hasMessageContaining("taken");
    }
}
