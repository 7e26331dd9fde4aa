package dev.terrarium.web.standin;

import java.util.Set;

/** A page has no JIT to direct, and no count of what it allocates. */
public final class WebHotSpot {
    private WebHotSpot() {}

    public static long allocatedBytes() {
        return -1;
    }

    public static long compilingMillis() {
        return 0;
    }

    public static void inline(String system, Set<String> classes) {}

    public static boolean isInlining(String system) {
        return false;
    }
}
