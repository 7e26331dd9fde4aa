package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import java.util.*;
import java.util.stream.*;

/** On the local side: the screens round a run, and what is kept from one to the next. */
final class Menus implements Plugin {
    static final ButtonAction MENU = ButtonAction.of("menu", Key.ESCAPE, Gamepad.START);
    static final ButtonAction JOIN = ButtonAction.of("join", Gamepad.SOUTH);

    private static final int MOST_SCORES = 8;

    @Resource
    enum Page {
        TITLE,
        NONE,
        PAUSE,
        END,
        OPTIONS,
        CONTROLS,
        SCORES,
        LOBBY
    }

    @Resource
    record Options(boolean shakes, boolean sharesGamepad) {}

    record Score(int kills, int ticks, boolean won) {}

    @Resource
    record Scores(int runs, List<Score> best) {}

    @Event
    record Ended(Score score) {}

    @Override
    public void install(Game game) {
        game.add(
                MenusSystems.END.onEnter(Swarm.Phase.WON).named("swarm.won"),
                MenusSystems.END.onEnter(Swarm.Phase.LOST).named("swarm.lost"));
        Local local = game.local()
                .usePointer()
                .actions(MENU, JOIN)
                .joinOn(JOIN)
                .keepBindings()
                .hearConfirmed(Ended.class);
        local.keep(new Options(true, false)).keep(new Volumes(0.7f, 0.7f)).keep(new Scores(0, List.of()));
        local.ui().setTheme(Theme.DARK.withAccent(Hud.GOLD, Color.rgb(0x181008)));
        local.world().setResource(Page.TITLE);
        local.add(HudSystems.AIM, MenusSystems.HAND_OUT_GAMEPADS, MenusSystems.COMPLAIN.every(Swarm.SECOND))
                .add(SystemGroup.of(HudSystems.SHOW, HudSystems.OFFER, MenusSystems.RECORD, MenusSystems.SHOW)
                        .in(Stage.POST_UPDATE));
    }

    @PerWorld
    static void end(Swarm.Run run, Swarm.Phase phase, EventWriter<Ended> ended) {
        ended.send(new Ended(new Score(run.kills(), run.ticks(), phase == Swarm.Phase.WON)));
    }

    /** With a shared gamepad the first player keeps the keys, and the friends get the pads in order. */
    @PerWorld
    static void handOutGamepads(Local local, Options options) {
        for (int player = 0; player < 4; player++)
            local.controller(player).useGamepad(options.sharesGamepad() ? (player + 3) % 4 : player);
    }

    /** A phone, or a machine that rolls back online, may not keep up with the whole horde. */
    @PerWorld
    static void complain(Local local) {
        boolean plays = local.isAttended() && local.controllerAt(local.seat()).isPresent();
        if (plays && local.tickLoad() > 0.65f) local.send(new Horde.TooMany(local.seat()));
    }

    @PerWorld
    static void record(World world, Local local, EventReader<Ended> ends) {
        for (Ended end : ends) {
            world.send(SoundEffect.of(end.score().won() ? "swarm/win.ogg" : "swarm/lose.ogg"));
            Scores scores = world.resource(Scores.class);
            List<Score> best = Stream.concat(scores.best().stream(), Stream.of(end.score()))
                    .sorted(Comparator.comparing(Score::kills).reversed())
                    .limit(MOST_SCORES)
                    .toList();
            if (local.isAttended()) world.setResource(new Scores(scores.runs() + 1, best));
        }
    }

    @PerWorld
    static void show(World world, Local local, Ui ui, Page page, EventReader<ButtonPress> presses) {
        boolean isOnline = local.online().state() != Online.State.OFFLINE;
        boolean hasBegun =
                isOnline || local.simulation().resource(Swarm.Run.class).ticks() > 1;
        boolean isOver = local.simulation().resource(Swarm.Phase.class).isOver();
        Screens screens = new Screens(world, local, ui, isOver ? Page.NONE : hasBegun ? Page.PAUSE : Page.TITLE);
        if (presses.read().stream().anyMatch(press -> press.is(MENU) && !press.repeats()))
            world.setResource(Page.PAUSE);
        if (page == Page.TITLE && (hasBegun || !local.isAttended())) world.setResource(Page.NONE);
        switch (page) {
            case TITLE -> ui.dialog("SWARM", screens::title);
            case PAUSE -> ui.dialog("Menu", screens::pause);
            case END -> ui.dialog("End this run?", screens::end);
            case OPTIONS -> ui.dialog("Options", screens::options);
            case CONTROLS -> ui.dialog("Controls", screens::controls);
            case SCORES -> ui.dialog("Best runs", screens::scores);
            case LOBBY -> ui.dialog("Online", screens::lobby);
            case NONE -> screens.outcome();
        }
        boolean isOpen = world.resource(Page.class) != Page.NONE;
        if (isOpen || page != Page.NONE) local.setPaused(isOpen);
    }
}
