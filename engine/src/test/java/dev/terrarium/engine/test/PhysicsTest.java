package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.physics.Body;
import dev.terrarium.engine.physics.Bounds;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.engine.physics.Contact;
import dev.terrarium.engine.physics.Contacts;
import dev.terrarium.engine.physics.Footing;
import dev.terrarium.engine.physics.Friction;
import dev.terrarium.engine.physics.Gravity;
import dev.terrarium.engine.physics.OneWay;
import dev.terrarium.engine.physics.Physics;
import dev.terrarium.engine.physics.Solid;
import dev.terrarium.engine.physics.SolidTiles;
import dev.terrarium.engine.physics.Space;
import dev.terrarium.engine.physics.SpeedLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One tick is one second here, so a velocity is a distance for each tick. */
class PhysicsTest {
    private final World world = new World();

    private void run(int ticks, SystemDef... systems) {
        Schedule schedule = new Schedule();
        Stream.of(systems).forEach(schedule::add);
        IntStream.range(0, ticks).forEach(i -> schedule.run(world, 1));
    }

    private Entity body(float x, float y, float dx, float dy, Object... more) {
        return world.spawn(
                Prefab.of(new Body(), Collider.box(10, 10)).with(more), new Position(x, y), new Velocity(dx, dy));
    }

    private Entity wall(float x, float y, float width, float height, Object... more) {
        return world.spawn(Prefab.of(more), new Solid(), new Position(x, y), Collider.box(width, height));
    }

    private List<Contact> contacts(Entity entity) {
        return world.resource(Contacts.class).of(entity);
    }

    private Position at(Entity entity) {
        return world.get(entity, Position.class);
    }

    private Velocity speed(Entity entity) {
        return world.get(entity, Velocity.class);
    }

    /** Tiles of 10, whose top left corner is at (0, 0). */
    private void ground(String... rows) {
        world.spawn(
                new Position(5, 5),
                SolidTiles.of(
                        IntGrid.of(rows[0].length(), rows.length, (x, y) -> " #-".indexOf(rows[y].charAt(x))), 10, 10));
    }

    @Test
    void twoBodiesTradeVelocitiesAndEndApart() {
        Entity left = body(0, 0, 1, 0);
        Entity right = body(5, 0, -1, 0);

        run(1, Physics.DETECT, Physics.REBOUND);

        assertThat(contacts(left)).containsExactly(new Contact(left, right, 5, 10, Contact.Phase.BEGIN));
        assertThat(contacts(right)).containsExactly(new Contact(right, left, -5, -10, Contact.Phase.BEGIN));
        assertThat(List.of(speed(left), speed(right))).containsExactly(new Velocity(-1, 0), new Velocity(1, 0));
        assertThat(List.of(at(left), at(right))).containsExactly(new Position(-2.5f, 0), new Position(7.5f, 0));
    }

    @Test
    void circlesReboundAlongTheLineBetweenThem() {
        Entity cue = body(0, 0, 5, 0, Collider.circle(3));
        Entity ball = body(3, 4, 0, 0, Collider.circle(3));

        run(1, Physics.DETECT, Physics.REBOUND);

        assertThat(speed(ball).dx()).isCloseTo(1.8f, within(1e-5f));
        assertThat(speed(ball).dy()).isCloseTo(2.4f, within(1e-5f));
        assertThat(speed(cue).dx()).isCloseTo(3.2f, within(1e-5f));
    }

    @Test
    void touchingAtAnEdgeOrACornerIsNoContact() {
        body(0, 0, 0, 0);
        body(10, 0, 0, 0);
        body(20, 10, 0, 0);
        body(-9, -9, 0, 0, Collider.circle(5));

        run(1, Physics.DETECT);

        assertThat(world.resource(Contacts.class).all()).isEmpty();
    }

    @Test
    void aTriggerBeginsStaysAndEndsAndStopsNothing() {
        Entity walker = body(0, 0, 4, 0);
        world.spawn(new Position(12, 0), Collider.box(2, 2));
        List<Contact.Phase> phases = new ArrayList<>();

        run(
                7,
                Physics.MOVE,
                Physics.DETECT,
                Physics.REBOUND,
                SystemDef.of("note", w -> contacts(walker).forEach(contact -> phases.add(contact.phase()))));

        assertThat(phases).map(Object::toString).containsExactly("BEGIN", "STAY", "STAY", "END");
        assertThat(at(walker).x()).isEqualTo(28);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCornerReversesBothAxesAndASeamOnlyOne(boolean tiled) {
        if (tiled) {
            ground("######", "#     ", "#     ");
        } else {
            wall(30, 5, 60, 10);
            wall(5, 15, 10, 30);
        }
        Entity cornered = body(16, 17, -3, -3);
        Entity grazing = body(35.5f, 16, 0, -3);

        run(1, Physics.MOVE, Physics.DETECT, Physics.REBOUND);

        assertThat(List.of(speed(cornered), speed(grazing))).containsExactly(new Velocity(3, 3), new Velocity(0, 3));
        assertThat(at(cornered)).isEqualTo(new Position(15, 15));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBodySlidesAlongFiveHundredTilesWithoutSnagging(boolean tiled) {
        if (tiled) {
            world.spawn(
                    new Position(0, 10.1f), SolidTiles.of(IntGrid.of(500, 1, (x, y) -> SolidTiles.WALL), 9.7f, 9.7f));
        } else {
            IntStream.range(0, 500).forEach(i -> wall(i * 9.7f, 10.1f, 9.7f, 9.7f));
        }
        world.setResource(new Gravity(0, 0.7f));
        Entity slider = body(0, 0, 3.3f, 0, Footing.AIRBORNE);

        run(1400, Physics.GRAVITY, Physics.MOVE_AND_SLIDE, Physics.DETECT, SystemDef.of("check", w -> {
            assertThat(w.get(slider, Footing.class).grounded()).isTrue();
            assertThat(contacts(slider)).isEmpty();
        }));

        assertThat(speed(slider)).isEqualTo(new Velocity(3.3f, 0));
    }

    @Test
    void fallingFiftyTilesATickLandsOnAThinFloor() {
        ground("####");
        Entity slider = body(10, -720, 0, 500, Footing.AIRBORNE);
        Entity ball = body(30, -720, 0, 500);

        run(2, Physics.MOVE_AND_SLIDE, Physics.MOVE, Physics.DETECT, Physics.REBOUND);

        assertThat(List.of(at(slider), at(ball))).containsExactly(new Position(10, -5), new Position(30, -5));
        assertThat(List.of(speed(slider), speed(ball))).containsExactly(Velocity.ZERO, new Velocity(0, -500));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fastBodiesMeetHeadOn(boolean round) {
        Collider shape = round ? Collider.circle(5) : Collider.box(10, 10);
        Entity left = body(0, 0, 900, 0, shape);
        body(300, 0, -900, 0, shape);

        run(1, Physics.MOVE, Physics.DETECT, Physics.REBOUND);

        assertThat(speed(left)).isEqualTo(new Velocity(-900, 0));
    }

    @Property(tries = 300, seed = "6")
    void nothingFastLeavesAThinWalledRoom(@ForAll long seed) {
        Rng random = new Rng(seed);
        if (random.chance(0.5)) {
            ground("##########", "#        #", "#        #", "#        #", "#        #", "##########");
        } else {
            List.of(9.5f, 90.5f).forEach(x -> wall(x, 30, 1, 200));
            List.of(9.5f, 50.5f).forEach(y -> wall(50, y, 200, 1));
        }
        List<Entity> balls = IntStream.range(0, 3)
                .mapToObj(i -> body(
                        25 + 25 * i,
                        30,
                        random.nextFloat(-300, 300),
                        random.nextFloat(-300, 300),
                        random.chance(0.5) ? Collider.circle(3) : Collider.box(6, 4)))
                .toList();

        for (int tick = 0; tick < 100; tick++) {
            run(1, Physics.MOVE, Physics.DETECT, Physics.REBOUND);
            assertThat(balls).map(this::at).allMatch(p -> p.x() > 10 && p.x() < 90 && p.y() > 10 && p.y() < 50);
        }
        world.query().despawnAll();
    }

    @Test
    void aFastBallKeepsItsSpeedAlongAFloor() {
        wall(0, 10, 9999, 10);
        world.setResource(new Gravity(0, 0.1f));
        Entity ball = body(0, 0, 100, 0);

        run(10, Physics.GRAVITY, Physics.MOVE, Physics.DETECT, Physics.REBOUND);

        assertThat(at(ball).x()).isEqualTo(1000);
    }

    @Test
    void aPlatformStopsOnlyWhatComesDownOnIt() {
        ground("--  ");
        wall(35, 5, 10, 10, new OneWay());
        world.setResource(new Gravity(0, 2));
        List<Entity> jumpers = List.of(body(10, 30, 0, -16, Footing.AIRBORNE), body(35, 30, 0, -16, Footing.AIRBORNE));

        run(30, Physics.GRAVITY, Physics.MOVE_AND_SLIDE);

        assertThat(jumpers).map(this::at).containsExactly(new Position(10, -5), new Position(35, -5));
    }

    @Test
    void frictionLimitsAndBoundsActOnEachAxis() {
        Entity slow = body(0, 0, 9, -1.5f, new Friction(1, 1), new SpeedLimit(4, 4));
        Entity bouncing = body(8, 0, 3, 0, new Bounds(0, -9, 10, 9, Bounds.Edge.BOUNCE));
        Entity wrapping = body(8, 0, 3, 0, new Bounds(0, -9, 10, 9, Bounds.Edge.WRAP));

        run(2, Physics.FRICTION, Physics.SPEED_LIMIT, Physics.MOVE, Physics.KEEP_IN_BOUNDS);

        assertThat(speed(slow)).isEqualTo(new Velocity(3, 0));
        assertThat(List.of(at(bouncing).x(), at(wrapping).x())).containsExactly(6f, 4f);
    }

    @Test
    void movingBetweenDetectionAndReboundIsRefused() {
        Schedule schedule =
                new Schedule().add(Physics.DETECT).add(Physics.FRICTION).add(Physics.MOVE);

        assertThatThrownBy(() -> schedule.add(Physics.REBOUND))
                .hasMessageContaining("Physics.move writes Position between terrarium.Physics.detect and");
    }

    @Test
    void aRayFindsTheFirstWallEvenAlongASeam() {
        ground("   #", "   #");
        Entity looker = body(0, 10, 0, 0);
        Entity ball = body(0, 40, 0, 0, Collider.circle(5));
        Space space = Space.of(world);

        assertThat(space.ray(at(looker), new Position(99, 10), -1).orElseThrow().distance())
                .isCloseTo(30, within(1e-3f));
        assertThat(space.ray(at(looker), new Position(0, 99), -1).orElseThrow()).hasToString(ball + " at 25.0");
        assertThat(space.ray(at(looker), new Position(29, 10), -1)).isEmpty();
        assertThat(space.ray(at(looker), new Position(99, 10), 2)).isEmpty();
    }

    @Test
    void aFastCircleReboundsFromTheCornerOfABox() {
        wall(100, 100, 20, 20);
        Entity ball = body(0, 0, 30, 30, Collider.circle(10));
        run(5, Physics.MOVE, Physics.DETECT, Physics.REBOUND);

        assertThat(speed(ball)).isEqualTo(new Velocity(-30, -30));
    }

    @Test
    void aFastBodyStopsAtOneThatAWallHasStopped() {
        wall(100, 0, 10, 100);
        Entity leader = body(50, 0, 200, 0, Collider.box(20, 20));
        Entity follower = body(0, 0, 200, 0, Collider.box(4, 4));
        run(1, Physics.MOVE);

        assertThat(List.of(at(follower).x(), at(leader).x())).containsExactly(78.5f, 87.5f);
    }

    @Test
    void aBodyDoesNotStopForOneThatNeverArrives() {
        wall(30, 0, 10, 10);
        body(0, 0, 200, 0);
        Entity crossing = body(100, -100, 0, 200);
        run(1, Physics.MOVE);

        assertThat(at(crossing)).isEqualTo(new Position(100, 100));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRowOfWallsReboundsLikeOneWall(boolean round) {
        IntStream.range(0, 8).forEach(i -> wall(12 * i, 0, 12, 12));
        for (int offset = 0; offset < 100; offset++) {
            Entity ball = body(12 + offset * 0.12f, 20, 2, -3, round ? Collider.circle(5) : Collider.box(10, 10));
            run(6, Physics.MOVE, Physics.DETECT, Physics.REBOUND);

            assertThat(speed(ball)).as("offset %d", offset).isEqualTo(new Velocity(2, 3));
            world.despawn(ball);
        }
    }

    @Test
    void aRayFromASurfaceHitsItGoingInAndMissesItGoingOut() {
        wall(0, 100, 200, 10);
        Position feet = new Position(0, 95);

        assertThat(Space.of(world).ray(feet, feet.plus(0, 50), -1).map(Space.Hit::distance))
                .contains(0f);
        assertThat(Space.of(world).ray(feet, feet.plus(0, -50), -1)).isEmpty();
    }

    @Test
    void aNegativeLimitOrFrictionIsRefused() {
        assertThatThrownBy(() -> new SpeedLimit(-5, 5)).hasMessageContaining("not -5.0 and 5.0");
        assertThatThrownBy(() -> new Friction(1, Float.NaN)).hasMessageContaining("not 1.0 and NaN");
    }
}
