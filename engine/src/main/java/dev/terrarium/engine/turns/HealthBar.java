package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Painter;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.CellSize;

/**
 * A bar over an entity, with the part just lost picked out. Show it for a moment with {@code setFor}, and add
 * {@link #PAINTER} to the game.
 */
@Component(name = "terrarium.HealthBar", storage = Storage.SPARSE)
public record HealthBar(int before, int after, int most) {
    /** Draws each bar three cells wide, in the layer of the UI: above its entity, or below if it would hide the player. */
    public static final Painter PAINTER = HealthBar::paint;

    private static final Color LEFT = Color.rgb(0x43B047);
    private static final Color LOST = Color.rgb(0xFF5040);
    private static final Color EMPTY = Color.rgb(0x3A3A44);

    /** Refuses a bar with no length. */
    public HealthBar {
        if (most < 1) {
            throw new IllegalArgumentException("A health bar is out of at least 1, not " + most + ".");
        }
    }

    private static void paint(World world, Canvas canvas) {
        CellSize size = CellSize.of(world);
        Query players = world.query(Controlled.class, Cell.class);
        world.query(HealthBar.class, Position.class).forEach(HealthBar.class, (entity, bar) -> {
            // Over the cell, so that it keeps still while its entity lunges.
            Position at =
                    world.find(entity, Cell.class).map(size::positionOf).orElseGet(() -> canvas.positionOf(entity));
            boolean hidesPlayer = players.entities().stream()
                    .map(player -> world.get(player, Cell.class))
                    .anyMatch(cell -> cell.y() == size.cellAt(at).y() - 1 && cell.stepsTo(size.cellAt(at)) == 1);
            Position left = at.plus(-1.5f * size.width(), (hidesPlayer ? 0.75f : -0.75f) * size.height());
            bar.paintPart(canvas, left, size, bar.most, EMPTY);
            bar.paintPart(canvas, left, size, bar.before, LOST);
            bar.paintPart(canvas, left, size, bar.after, LEFT);
        });
    }

    private void paintPart(Canvas canvas, Position left, CellSize size, int points, Color color) {
        float width = 3 * size.width() * Math.min(points, most) / most;
        if (width > 0) {
            canvas.draw(
                    left.plus(width / 2, 0),
                    Box.filled(width, size.height() / 2, color).withLayer(Canvas.UI_LAYER));
        }
    }
}
