package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import dev.terrarium.engine.physics.*;
import java.util.*;
import java.util.stream.*;

/** A square floor with blocks on it, which the horde has to flow round. */
final class Arena {
    static final int SIDE = 3200;

    private static final int CELL = 32;
    private static final int TILE = 160;
    private static final Color EDGE = Color.rgb(0x4A6CFF);

    private record Block(Position centre, float width, float height) {
        boolean isNear(Position place) {
            return Math.abs(place.x() - centre.x()) < width / 2 + CELL
                    && Math.abs(place.y() - centre.y()) < height / 2 + CELL;
        }
    }

    /** A quarter of them, and that turned three times. The last is the rim. */
    private static final List<Block> BLOCKS = Stream.of(
                    new Block(new Position(320, -192), 64, 256),
                    new Block(new Position(704, -640), 384, 64),
                    new Block(new Position(896, -64), 128, 128),
                    new Block(new Position(1216, -1088), 64, 384),
                    new Block(new Position(256, -1120), 256, 128),
                    new Block(new Position(SIDE / 2 + CELL, 0), 2 * CELL, SIDE + 4 * CELL))
            .flatMap(block -> Stream.iterate(block, Arena::turned).limit(4))
            .toList();

    private static Block turned(Block block) {
        return new Block(
                new Position(-block.centre.y(), block.centre.x()),
                /* width= */ block.height,
                /* height= */ block.width);
    }

    static void build(World world) {
        for (Block block : BLOCKS) {
            Box face = Box.filled(block.width, block.height, Color.rgb(0x111634));
            Box edge = Box.outlined(block.width, block.height, EDGE, 3).withLayer(1);
            world.spawn(block.centre, face, new Solid(), Collider.box(block.width, block.height));
            world.spawn(block.centre, edge);
        }
        TileMap floor = TileMap.of(
                SpriteSheet.of("swarm/floor.png", TILE, TILE), IntGrid.of(SIDE / TILE, SIDE / TILE, (x, y) -> 0));
        world.spawn(new Position((TILE - SIDE) / 2f, (TILE - SIDE) / 2f), floor.withLayer(-2));
        world.setResource(FlowField.around(Space.of(world), Swarm.WALLS, Position.ORIGIN, SIDE, SIDE, CELL));
    }

    /** A free place in a ring round another. */
    static Position openPlace(Position around, float nearest, float furthest, Rng random) {
        while (true) {
            float distance = Maths.sqrt(random.nextFloat(nearest * nearest, furthest * furthest));
            Position place =
                    around.plus(Vec2.fromAngle(random.nextFloat(0, Swarm.TURN)).times(distance));
            if (isOpen(place)) return place;
        }
    }

    static boolean isOpen(Position place) {
        for (int i = 0; i < BLOCKS.size(); i++) {
            if (BLOCKS.get(i).isNear(place)) return false;
        }
        return Math.max(Math.abs(place.x()), Math.abs(place.y())) < SIDE / 2f;
    }
}
