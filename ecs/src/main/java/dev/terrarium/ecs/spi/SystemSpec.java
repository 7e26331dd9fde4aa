package dev.terrarium.ecs.spi;

import java.util.List;

/** A system's signature and its generated loop. */
public record SystemSpec(
        int version,
        String name,
        boolean perEntity,
        boolean instanceMethod,
        Filter filter,
        List<Parameter> parameters,
        Body body) {
    /** Calls the user's method: once, or once for each row of the call. */
    public interface Body {
        void run(Call call) throws Throwable;
    }

    public SystemSpec {
        Version.require(version, name);
    }

    /** A system that takes only the world. */
    public static SystemSpec exclusive(String name, Class<?> worldType, Body body) {
        List<Parameter> parameters = List.of(Parameter.of(Parameter.Role.WORLD, worldType));
        return new SystemSpec(Version.CURRENT, name, false, false, Filter.NONE, parameters, body);
    }
}
