package dev.terrarium.ecs.spi;

import java.util.Arrays;
import java.util.List;

/** The arrays that hold many values of one record type: a lane per field, a row per value. */
public final class Lanes {
    private final List<Lane> layout;
    private final Object[] arrays;
    private final boolean holdsReferences;
    private int capacity;

    // Most records have one or two fields. Holding those arrays here spares each access a hop through memory.
    private Object first;
    private Object second;

    public Lanes(List<Lane> layout) {
        this.layout = layout;
        this.arrays = new Object[layout.size()];
        boolean references = false;
        for (int lane = 0; lane < arrays.length; lane++) {
            arrays[lane] = layout.get(lane).kind().newArray(0);
            references |= arrays[lane] instanceof Object[];
        }
        this.holdsReferences = references;
        this.first = arrays;
        this.second = arrays;
        noteArrays();
    }

    private void noteArrays() {
        first = arrays.length > 0 ? arrays[0] : first;
        second = arrays.length > 1 ? arrays[1] : second;
    }

    public Object array(int lane) {
        return lane == 0 ? first : lane == 1 ? second : arrays[lane];
    }

    public int laneCount() {
        return arrays.length;
    }

    public int capacity() {
        return capacity;
    }

    public int bytesPerRow() {
        return layout.stream().mapToInt(lane -> lane.kind().bytes()).sum();
    }

    /** Replaces each array by one of the given length that starts with its first {@code keep} rows. */
    public void resize(int newCapacity, int keep) {
        capacity = Math.min(capacity, newCapacity);
        for (int lane = 0; lane < arrays.length; lane++) {
            Object resized = layout.get(lane).kind().newArray(newCapacity);
            System.arraycopy(arrays[lane], 0, resized, 0, keep);
            arrays[lane] = resized;
            noteArrays();
        }
        capacity = newCapacity;
    }

    /** Copies one row to lanes of the same layout. For a single element this is quicker than an array copy. */
    public void copyRow(int row, Lanes target, int targetRow) {
        for (int lane = 0; lane < arrays.length; lane++) {
            copyElement(arrays[lane], row, target.arrays[lane], targetRow);
        }
    }

    public static void copyElement(Object from, int row, Object to, int targetRow) {
        if (from instanceof float[] floats) {
            ((float[]) to)[targetRow] = floats[row];
        } else if (from instanceof int[] ints) {
            ((int[]) to)[targetRow] = ints[row];
        } else if (from instanceof long[] longs) {
            ((long[]) to)[targetRow] = longs[row];
        } else if (from instanceof double[] doubles) {
            ((double[]) to)[targetRow] = doubles[row];
        } else if (from instanceof boolean[] booleans) {
            ((boolean[]) to)[targetRow] = booleans[row];
        } else if (from instanceof Object[] references) {
            ((Object[]) to)[targetRow] = references[row];
        } else {
            System.arraycopy(from, row, to, targetRow, 1);
        }
    }

    /** Swaps arrays with lanes of the same layout and capacity. */
    public void trade(Lanes other) {
        for (int lane = 0; lane < arrays.length; lane++) {
            Object own = arrays[lane];
            arrays[lane] = other.arrays[lane];
            other.arrays[lane] = own;
        }
        noteArrays();
        other.noteArrays();
    }

    public boolean holdsReferences() {
        return holdsReferences;
    }

    public void copyRows(int from, Lanes target, int targetFrom, int count) {
        for (int lane = 0; lane < arrays.length; lane++) {
            System.arraycopy(arrays[lane], from, target.arrays[lane], targetFrom, count);
        }
    }

    /** Repeats row {@code from} up to row {@code to}. */
    public void repeatRow(int from, int to) {
        for (int done = 1; done < to - from; done *= 2) {
            copyRows(from, this, from + done, Math.min(done, to - from - done));
        }
    }

    /** Clears the references in vacated rows, so that a despawned entity's strings can be collected. */
    public void vacate(int from, int to) {
        if (holdsReferences && from < to) {
            for (Object array : arrays) {
                if (array instanceof Object[] references) {
                    Arrays.fill(references, from, to, null);
                }
            }
        }
    }

    /** Folds rows of the first {@code laneCount} lanes into a running hash, lane by lane. */
    public long hash(long hash, int laneCount, int from, int to) {
        long result = hash;
        for (int lane = 0; lane < laneCount; lane++) {
            result = arrays[lane] instanceof Object[] references
                    ? hashReferences(result, layout.get(lane).shape(), references, from, to)
                    : hashPrimitives(result, arrays[lane], from, to);
        }
        return result;
    }

    private static long hashReferences(long hash, Shape shape, Object[] references, int from, int to) {
        long result = hash;
        long bits = 0;
        for (int row = from; row < to; row++) {
            if (shape instanceof ScalarShape scalar) {
                // Neighbours often share a string, whose own hash then need not be worked out again.
                bits = row > from && references[row] == references[row - 1] ? bits : scalar.bitsOf(references[row]);
                result = Hashing.add(result, bits);
            } else {
                result = shape.hash(result, references[row]);
            }
        }
        return result;
    }

    private static long hashPrimitives(long hash, Object array, int from, int to) {
        long result = hash;
        if (array instanceof float[] floats) {
            for (int row = from; row < to; row++) {
                result = Hashing.add(result, Hashing.bits(floats[row]));
            }
        } else if (array instanceof int[] ints) {
            for (int row = from; row < to; row++) {
                result = Hashing.add(result, ints[row]);
            }
        } else {
            for (int row = from; row < to; row++) {
                result = Hashing.add(result, bits(array, row));
            }
        }
        return result;
    }

    /** Whether a lane holds different values at a row here and at a row of {@code other}. */
    public boolean differs(int lane, int row, Lanes other, int otherRow) {
        if (arrays[lane] instanceof Object[] references) {
            Object theirs = ((Object[]) other.arrays[lane])[otherRow];
            return references[row] != theirs && layout.get(lane).shape().compare(references[row], theirs) != 0;
        }
        return bits(arrays[lane], row) != bits(other.arrays[lane], otherRow);
    }

    private static long bits(Object array, int row) {
        if (array instanceof float[] floats) {
            return Hashing.bits(floats[row]);
        } else if (array instanceof int[] ints) {
            return ints[row];
        } else if (array instanceof long[] longs) {
            return longs[row];
        } else if (array instanceof double[] doubles) {
            return Hashing.bits(doubles[row]);
        } else if (array instanceof boolean[] booleans) {
            return booleans[row] ? 1 : 0;
        } else if (array instanceof byte[] bytes) {
            return bytes[row];
        } else if (array instanceof short[] shorts) {
            return shorts[row];
        }
        return ((char[]) array)[row];
    }
}
