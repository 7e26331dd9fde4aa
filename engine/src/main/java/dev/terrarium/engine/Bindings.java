package dev.terrarium.engine;

import static java.util.Objects.requireNonNull;

import dev.terrarium.engine.input.Codes;
import java.util.Arrays;
import java.util.List;

/** Turns controls into the codes that the input machinery works with, and back. */
final class Bindings {
    private Bindings() {}

    @SuppressWarnings("EnumOrdinal") // They are declared in the order that displays report them.
    static int codeOf(Control control) {
        return requireNonNull(control) instanceof Gamepad part
                ? Codes.ofGamepad(part.ordinal())
                : ((Key) control).withoutCase().code();
    }

    @SuppressWarnings("EnumOrdinal") // As above.
    static Control controlOf(int code) {
        return Codes.gamepadControlOf(code) >= 0 ? Gamepad.values()[Codes.gamepadControlOf(code)] : new Key(code);
    }

    static List<List<Integer>> of(Control... controls) {
        return Arrays.stream(controls).map(control -> codesOf(control)).toList();
    }

    static List<List<Integer>> of(Lever... levers) {
        return Arrays.stream(levers)
                .map(lever -> codesOf(lever.negative(), lever.positive()))
                .toList();
    }

    static List<List<Integer>> of(Cross... crosses) {
        return Arrays.stream(crosses)
                .map(cross -> codesOf(cross.left(), cross.right(), cross.up(), cross.down()))
                .toList();
    }

    private static List<Integer> codesOf(Control... controls) {
        return Arrays.stream(controls).map(Bindings::codeOf).toList();
    }

    static void requireOneDevice(Control... controls) {
        if (Arrays.stream(controls)
                        .map(control -> requireNonNull(control) instanceof Key)
                        .distinct()
                        .count()
                > 1) {
            throw new IllegalArgumentException(
                    Arrays.toString(controls) + " mixes keys with a gamepad. Bind the action to one set of each.");
        }
    }
}
