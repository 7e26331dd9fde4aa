package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WorldModelTest {
    @Provide
    Arbitrary<List<ModelRun.Op>> operations() {
        Arbitrary<Integer> number =
                Arbitraries.integers().between(0, 4095).withDistribution(net.jqwik.api.RandomDistribution.uniform());
        Arbitrary<ModelRun.Kind> kind = Arbitraries.oneOf(
                Arbitraries.of(ModelRun.Kind.class),
                Arbitraries.of(ModelRun.Kind.class),
                Arbitraries.of(ModelRun.Kind.SPAWN, ModelRun.Kind.SET, ModelRun.Kind.PARENT, ModelRun.Kind.TICK));
        return Combinators.combine(kind, number, number, number)
                .as(ModelRun.Op::new)
                .list()
                .ofMinSize(40)
                .ofMaxSize(120);
    }

    @Property(tries = 200, seed = "1")
    void aWorldBehavesLikeItsModelAndHooksChangeNothing(@ForAll("operations") List<ModelRun.Op> operations) {
        ModelRun plain = new ModelRun(false);
        ModelRun hooked = new ModelRun(true);
        for (ModelRun.Op op : operations) {
            plain.apply(op);
            hooked.apply(op);
            assertThat(hooked.world.hash()).isEqualTo(plain.world.hash());
        }
    }

    @Property(tries = 100, seed = "2")
    void aFreshWorldRestoredHalfWayGoesOnLikeTheOriginal(@ForAll("operations") List<ModelRun.Op> operations) {
        ModelRun original = new ModelRun(false);
        ModelRun restored = new ModelRun(false);
        operations.subList(0, operations.size() / 2).forEach(original::apply);
        restored.continueFrom(original);
        for (ModelRun.Op op : operations.subList(operations.size() / 2, operations.size())) {
            original.apply(op);
            restored.apply(op);
            assertThat(restored.world.hash()).isEqualTo(original.world.hash());
        }
    }
}
