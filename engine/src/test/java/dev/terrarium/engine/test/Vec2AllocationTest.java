package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Vec2;
import dev.terrarium.engine.Velocity;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class Vec2AllocationTest {
    private static final int ENTITIES = 10_000;
    private static final int MOST_TICKS = 10_000;
    private static final int CLEAN_TICKS = 200;

    @Component
    record Facing(Vec2 direction, float turnRate) {}

    @Component
    record Goal(float x, float y) {}

    @Component
    record Gauge(float value) {}

    private static Vec2 escaped = Vec2.ZERO;

    @PerEntity
    static Position move(Position p, Velocity v, Time time) {
        return p.plus(v.vector().times(time.dt()));
    }

    @PerEntity
    static Velocity seek(Position p, Velocity v, Goal goal) {
        Vec2 wanted = p.vectorTo(new Position(goal.x(), goal.y())).normalized().times(5);
        return Velocity.of(v.vector().plus(wanted.minus(v.vector()).limited(0.5f)));
    }

    @PerEntity
    static Velocity swerve(Velocity v, Gauge turn) {
        return Velocity.of(v.vector().rotated(turn.value()));
    }

    @PerEntity
    static Velocity launch(Gauge heading) {
        return Velocity.of(Vec2.fromAngle(heading.value()).times(3));
    }

    @PerEntity
    static Gauge aim(Position p, Goal goal) {
        return new Gauge(p.vectorTo(new Position(goal.x(), goal.y())).angle());
    }

    @PerEntity
    static Gauge measure(Velocity v, Vec2AllocationTest_FacingCursor facing) {
        Vec2 way = facing.direction();
        return new Gauge(way.dot(v.vector()) + way.cross(v.vector()) + way.distance(v.vector()) + way.lengthSquared());
    }

    @PerEntity
    static Facing face(Facing facing, Velocity v) {
        return new Facing(facing.direction().lerp(v.vector(), 0.1f).normalized(), facing.turnRate());
    }

    @PerEntity
    static Velocity spin(Velocity v, Gauge turn) {
        return Velocity.of(Vec2.fromAngle(v.vector().angle() + turn.value()).lerp(v.vector(), 0.1f));
    }

    @PerEntity
    static void sweep(Vec2AllocationTest_FacingCursor facing, Time time) {
        facing.setDirection(facing.direction().rotated(facing.turnRate() * time.dt()));
    }

    @PerEntity
    static void leak(Velocity v) {
        escaped = escaped.plus(v.vector());
    }

    static List<SystemDef> systems() {
        return List.of(
                Vec2AllocationTestSystems.MOVE,
                Vec2AllocationTestSystems.SEEK,
                Vec2AllocationTestSystems.SWERVE,
                Vec2AllocationTestSystems.LAUNCH,
                Vec2AllocationTestSystems.AIM,
                Vec2AllocationTestSystems.MEASURE,
                Vec2AllocationTestSystems.SPIN);
    }

    @ParameterizedTest
    @MethodSource("systems")
    void aCompiledSystemAllocatesNoVectors(SystemDef system) {
        assertThat(settledBytesPerEntity(system, MOST_TICKS)).as(system.name()).isZero();
    }

    @Test
    @EnabledForJreRange(minVersion = 25, disabledReason = "JDK 17 cannot remove a record that another holds.")
    void writingAComponentsVectorAllocatesNothing() {
        assertThat(settledBytesPerEntity(Vec2AllocationTestSystems.SWEEP, MOST_TICKS))
                .isZero();
        assertThat(settledBytesPerEntity(Vec2AllocationTestSystems.FACE, MOST_TICKS))
                .isZero();
    }

    @Test
    void aVectorThatEscapesIsCounted() {
        assertThat(settledBytesPerEntity(Vec2AllocationTestSystems.LEAK, 2 * CLEAN_TICKS))
                .isGreaterThanOrEqualTo(16);
    }

    /** The JIT takes its own time, so this runs until many ticks in a row are clean, or gives up. */
    private static long settledBytesPerEntity(SystemDef system, int mostTicks) {
        World world = new World();
        for (int n = 0; n < ENTITIES; n++) {
            // Zero, short and long vectors in every direction, so that each branch is taken.
            float x = n % 21 - 10;
            float y = n % 17 - 8;
            world.spawn(
                    new Position(x, y),
                    new Velocity(y, x),
                    new Facing(new Vec2(x, y), y),
                    new Goal(0, 0),
                    new Gauge(x));
        }
        Schedule schedule = new Schedule().add(system);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long worst = Long.MAX_VALUE;
        for (int done = 0; done < mostTicks && worst > 0; done += CLEAN_TICKS) {
            worst = 0;
            for (int tick = 0; tick < CLEAN_TICKS; tick++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                schedule.run(world);
                worst = Math.max(worst, (threads.getCurrentThreadAllocatedBytes() - before) / ENTITIES);
            }
        }
        return worst;
    }
}
