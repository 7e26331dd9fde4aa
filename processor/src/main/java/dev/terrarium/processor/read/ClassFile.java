package dev.terrarium.processor.read;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads just enough of a class file (JVM specification, chapter 4) to see what its constructors do. */
final class ClassFile {
    private static final int ILOAD = 0x15;
    private static final int ALOAD = 0x19;
    private static final int ILOAD_0 = 0x1a;
    private static final int ALOAD_0 = 0x2a;
    private static final int ALOAD_3 = 0x2d;
    private static final int RETURN = 0xb1;
    private static final int PUTFIELD = 0xb5;
    private static final int INVOKESPECIAL = 0xb7;

    /** For each constant, its text if it is one. */
    private final String[] texts;

    /** For each reference to a field, its name and type; and for each name and type, its name. */
    private final int[] links;

    private final List<byte[]> constructors = new ArrayList<>();

    ClassFile(byte[] bytes) throws IOException {
        DataInputStream in = reading(bytes);
        in.skipNBytes(8); // The magic number and the version.
        int constants = in.readUnsignedShort();
        texts = new String[constants];
        links = new int[constants];
        int next = 1;
        while (next < constants) {
            next += readConstant(in, next);
        }
        in.skipNBytes(6); // The flags, the class and its superclass.
        in.skipNBytes(2L * in.readUnsignedShort()); // The interfaces.
        readMembers(in); // The fields.
        readMembers(in); // The methods.
    }

    private static DataInputStream reading(byte[] bytes) {
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }

    /** Returns the number of places that the constant takes in the pool. */
    private int readConstant(DataInputStream in, int index) throws IOException {
        int tag = in.readUnsignedByte();
        switch (tag) {
            case 1 -> texts[index] = in.readUTF();
            case 9 -> links[index] = in.readInt() & 0xffff; // Fieldref
            case 12 -> links[index] = in.readInt() >>> 16; // NameAndType
            case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
            case 15 -> in.skipNBytes(3);
            case 3, 4, 10, 11, 17, 18 -> in.skipNBytes(4);
            case 5, 6 -> in.skipNBytes(8);
            default -> throw new IOException("Unknown kind of constant: " + tag);
        }
        return tag == 5 || tag == 6 ? 2 : 1;
    }

    private void readMembers(DataInputStream in) throws IOException {
        for (int members = in.readUnsignedShort(); members > 0; members--) {
            in.skipNBytes(2); // The flags.
            String member = texts[in.readUnsignedShort()];
            in.skipNBytes(2); // The descriptor.
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                String attribute = texts[in.readUnsignedShort()];
                DataInputStream body = reading(in.readNBytes(in.readInt()));
                if (member.equals("<init>") && attribute.equals("Code")) {
                    body.skipNBytes(4); // The sizes of the stack and the locals.
                    constructors.add(body.readNBytes(body.readInt()));
                }
            }
        }
    }

    /** Whether a constructor calls {@code super()}, stores each argument in its own field, and returns. */
    boolean hasConstructorThatOnlyStores(List<String> fields) throws IOException {
        for (byte[] code : constructors) {
            if (onlyStores(reading(code), fields)) {
                return true;
            }
        }
        return false;
    }

    private boolean onlyStores(DataInputStream code, List<String> fields) throws IOException {
        if (code.read() != ALOAD_0 || code.read() != INVOKESPECIAL) {
            return false;
        }
        code.skipNBytes(2);
        // There are as many arguments as fields, so rising slots mean that each is in its place.
        int lastSlot = 0;
        for (String field : fields) {
            int slot = code.read() == ALOAD_0 ? slotLoadedBy(code) : -1;
            if (slot <= lastSlot
                    || code.read() != PUTFIELD
                    || !field.equals(texts[links[links[code.readUnsignedShort()]]])) {
                return false;
            }
            lastSlot = slot;
        }
        return code.read() == RETURN;
    }

    /** The local variable that the next instruction loads, or -1 if it does something else. */
    private static int slotLoadedBy(DataInputStream code) throws IOException {
        int opcode = code.read();
        if (opcode >= ILOAD && opcode <= ALOAD) {
            return code.read();
        }
        return opcode >= ILOAD_0 && opcode <= ALOAD_3 ? (opcode - ILOAD_0) % 4 : -1;
    }
}
