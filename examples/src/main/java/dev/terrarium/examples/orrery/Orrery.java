package dev.terrarium.examples.orrery;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;

/** The game. */
public final class Orrery implements Plugin {
    private static final Size FIELD = new Size(720, 520);

    public Orrery() {}

    @Override
    public void install(Game game) {
        World rules = game.addWorld("rules", new Schedule().add(OrbitSystems.ADVANCE));
        SolarSystem system = new SolarSystem(rules, game.world());
        system.populate(FIELD);

        game.pixels(FIELD.width(), FIELD.height())
                .background(Color.rgb(0x080A18))
                .players(1, 1)
                .quitOn(Key.of('q'), Key.of('Q'), Key.ESCAPE)
                .add(DemolitionSystems.DESTROY)
                .add(SystemDef.of("Orrery.sync", scene -> system.sync()))
                .paint((scene, canvas) -> canvas.statusBar(
                        " Click a planet or press 1-4 to destroy it | q quits",
                        Color.rgb(0x8891B8),
                        rules.entityCount() + " bodies ",
                        Color.rgb(0xFFC94A)));
        game.local().usePointer().actions(Aim.CLICK).actions(Aim.NUMBERS).add(AimSystems.CHOOSE);
        game.local().world().spawn(Position.ORIGIN, new Camera(1));
    }
}
