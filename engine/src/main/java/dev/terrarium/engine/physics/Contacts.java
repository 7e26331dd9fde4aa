package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import java.util.List;

/**
 * What {@link Physics#DETECT} last found.
 *
 * @param all each contact twice, once from either side, in order of index of {@code self} and then of {@code other}
 */
@Resource(name = "terrarium.Contacts")
public record Contacts(List<Contact> all) {
    /** No contacts. Set it first if a system reads them before the first detection. */
    public static final Contacts NONE = new Contacts(List.of());

    /** One entity's contacts. It costs a binary search. */
    public List<Contact> of(Entity entity) {
        return all.subList(firstFrom(rank(entity)), firstFrom(rank(entity) + 1));
    }

    static long rank(Entity entity) {
        return (long) entity.index() << 32 | Integer.toUnsignedLong(entity.generation());
    }

    private int firstFrom(long rank) {
        int low = 0;
        for (int high = all.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (rank(all.get(middle).self()) < rank) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
