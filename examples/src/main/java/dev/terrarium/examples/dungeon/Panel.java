package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Control;
import dev.terrarium.engine.Controller;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Painter;
import dev.terrarium.engine.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** On the local side: the log and the status bar under the map, with the controls of the player's keyboard or gamepad. */
record Panel(Local local, boolean canSave) implements Painter {
    static final int ROWS = Log.SHOWN + 1;

    private static final Color BACKGROUND = Color.rgb(0x171922);

    /** A message that is no part of the game, shown until the next press. */
    @Resource
    record Notice(String text) {}

    @Override
    public void paint(World localWorld, Canvas canvas) {
        WorldView world = local.simulation();
        int top = canvas.rows() - ROWS;
        canvas.fill(0, top, canvas.columns(), ROWS, BACKGROUND);
        paintLog(canvas, top, localWorld.findResource(Notice.class));
        paintStatus(canvas);

        Dungeon.Fate fate = world.resource(Dungeon.Fate.class);
        if (fate != Dungeon.Fate.ALIVE) {
            boolean died = fate == Dungeon.Fate.DEAD;
            String news = (died ? "  YOU DIED. " : "  YOU WIN: the crown is yours. ")
                    + hint(Dungeon.RESTART, "starts again") + " ";
            canvas.text(
                    (canvas.columns() - news.length()) / 2,
                    top - 1,
                    news,
                    Color.BLACK,
                    died ? Color.BRIGHT_RED : Color.BRIGHT_YELLOW);
        }
    }

    private void paintLog(Canvas canvas, int top, Optional<Notice> notice) {
        WorldView world = local.simulation();
        List<String> lines = new ArrayList<>(world.resource(Log.class).lines());
        notice.map(Notice::text).ifPresent(lines::add);
        boolean isFresh = world.resource(Dungeon.Fate.class) == Dungeon.Fate.ALIVE && !Dungeon.isUnderWay(world);
        List<String> help = isFresh ? help() : List.of();
        int shown = Math.min(lines.size(), Log.SHOWN - help.size());
        for (int i = 0; i < shown; i++) {
            canvas.text(
                    1,
                    top + i,
                    lines.get(lines.size() - shown + i),
                    i == shown - 1 ? Color.BRIGHT_WHITE : Color.BRIGHT_BLACK);
        }
        for (int i = 0; i < help.size(); i++) {
            canvas.text(1, top + Log.SHOWN - help.size() + i, help.get(i), Color.CYAN);
        }
    }

    private List<String> help() {
        return List.of(
                local.controller(0).hasGamepad()
                        ? "The D-pad moves and attacks. Held, " + hint(Controls.RUN, "runs")
                                + hint(Controls.SLANT, "goes diagonally")
                        : "Arrows, the keypad or hjkl yubn move and attack. With Shift they run.",
                hint(Controls.WAIT, "waits") + (canSave ? hint(SaveSlot.RESUME, "resumes a save") : ""));
    }

    private void paintStatus(Canvas canvas) {
        WorldView world = local.simulation();
        Entity hero = world.first(Hero.class).orElseThrow();
        Fighter fighter = world.get(hero, Fighter.class);
        String keys = hint(Controls.DRINK, "drinks")
                + hint(Controls.DESCEND, "descends")
                + hint(SaveSlot.QUIT, canSave && Dungeon.isUnderWay(world) ? "save+quit" : "quits");
        canvas.statusBar(
                " Health " + Math.max(0, fighter.health()) + "/" + fighter.mostHealth() + "  Potions "
                        + world.get(hero, Hero.class).potions() + "  Floor "
                        + world.resource(Floor.class).depth(),
                3 * fighter.health() < fighter.mostHealth() ? Color.BRIGHT_RED : Color.BRIGHT_GREEN,
                keys.strip() + " ",
                Color.CYAN);
    }

    /** An action's keys come first among its controls, and its gamepad's parts last. */
    private String hint(ButtonAction button, String effect) {
        Controller player = local.controller(0);
        List<Control> controls = player.controlsOf(button);
        if (controls.isEmpty()) {
            return "";
        }
        return local.labelOf(controls.get(player.hasGamepad() ? controls.size() - 1 : 0)) + " " + effect + "  ";
    }
}
