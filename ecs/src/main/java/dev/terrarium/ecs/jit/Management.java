package dev.terrarium.ecs.jit;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import javax.management.JMException;
import javax.management.ObjectName;

/** The calls into the JVM's management modules. They have a class of their own, which fails to link where those are absent. */
final class Management {
    private Management() {}

    static LongSupplier allocationCounter() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The first call throws if the JVM does not count.
        threads.getCurrentThreadAllocatedBytes();
        return threads::getCurrentThreadAllocatedBytes;
    }

    static LongSupplier compilingMillis() {
        return ManagementFactory.getCompilationMXBean()::getTotalCompilationTime;
    }

    static void start() {
        ManagementFactory.getPlatformMBeanServer();
    }

    static void addCompilerDirective(String directive) {
        try {
            Path file = Files.createTempFile("terrarium-inline", ".json");
            try {
                Files.writeString(file, directive);
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {'"' + file.toString() + '"'}},
                                new String[] {String[].class.getName()});
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException failure) {
            throw new IllegalStateException("Cannot add a compiler directive.", failure);
        }
    }
}
