package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import java.util.*;

/** The widgets of each of the Menus. {@code home} is the page that closing one leads to. */
record Screens(World world, Local local, Ui ui, Menus.Page home) {
    private void link(String label, Menus.Page target) {
        if (ui.button(label)) world.setResource(target);
    }

    private void closesTo(Menus.Page target) {
        if (ui.closeButton()) world.setResource(target);
    }

    private void beginButton(String label, int number) {
        if (!ui.button(label)) return;
        local.send(new Swarm.Begin(local.seat(), number));
        world.setResource(Menus.Page.NONE);
    }

    void title() {
        ui.label("Hold out for nine minutes, and kill the queen.\nGems make you stronger.");
        ui.label(Text.of(
                ui.isTouch()
                        ? "Your left thumb flies, and your right thumb aims."
                        : "WASD flies. The mouse or the arrows aim. Esc pauses.\nFriends join on further gamepads.",
                Color.BRIGHT_CYAN));
        beginButton("Play", world.resource(Menus.Scores.class).runs());
        links(this::quitButton);
    }

    void pause() {
        link("Go on", Menus.Page.NONE);
        for (int friend = 1; friend < 4; friend++) {
            Controller player = local.controller(friend);
            if (player.hasJoined() && ui.button("Player " + (friend + 1) + " leaves")) player.leave();
        }
        links(() -> link("End this run", Menus.Page.END));
        if (ui.closeButton() || ui.isPressed(Gamepad.START)) world.setResource(Menus.Page.NONE);
    }

    void end() {
        link("Go on", Menus.Page.NONE);
        if (ui.button("Give up")) {
            for (Actions player : world.resource(Players.class).all()) local.send(new Ships.GiveUp(player.seat()));
            world.setResource(Menus.Page.NONE);
        }
        quitButton();
        closesTo(home);
    }

    private void quitButton() {
        if (ui.button("Quit")) world.send(new Quit());
    }

    private void links(Runnable wayOut) {
        link("Play online", Menus.Page.LOBBY);
        ui.row(() -> {
            link("Options", Menus.Page.OPTIONS);
            link("Best runs", Menus.Page.SCORES);
            wayOut.run();
        });
    }

    void options() {
        Volumes volumes = world.resource(Volumes.class);
        world.setResource(
                new Volumes(ui.slider("Music", volumes.music(), 0, 1), ui.slider("Effects", volumes.effects(), 0, 1)));
        Menus.Options old = world.resource(Menus.Options.class);
        world.setResource(new Menus.Options(
                ui.toggle("Shake the screen", old.shakes()),
                ui.toggle("The first gamepad is a friend's", old.sharesGamepad())));
        link("Controls", Menus.Page.CONTROLS);
        closesTo(home);
    }

    void controls() {
        ui.bindings(0, Ships.MOVE, Ships.AIM, Menus.MENU);
        closesTo(Menus.Page.OPTIONS);
    }

    void scores() {
        List<Menus.Score> best = world.resource(Menus.Scores.class).best();
        if (best.isEmpty()) ui.label("No run has ended yet.");
        best.forEach(score -> ui.label(Text.of(score.kills() + " kills", Hud.GOLD)
                .then((score.won() ? ", won at " : ", fell at ") + Hud.clock(score.ticks()), Color.BRIGHT_WHITE)));
        closesTo(home);
    }

    void lobby() {
        if (ui.lobby()) world.setResource(Menus.Page.NONE);
        closesTo(home);
    }

    void outcome() {
        Swarm.Phase phase = local.simulation().resource(Swarm.Phase.class);
        Swarm.Run run = local.simulation().resource(Swarm.Run.class);
        if (!phase.isOver()) return;
        ui.dialog(phase == Swarm.Phase.WON ? "The queen is dead" : "The swarm has you", () -> {
            ui.label(run.kills() + " kills in " + Hud.clock(run.ticks()) + ", at level " + run.level() + ".");
            if (local.controllerAt(local.seat()).isPresent()) beginButton("Play again", 0);
            links(this::quitButton);
        });
    }
}
