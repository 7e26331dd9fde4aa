package dev.terrarium.web.standin;

import dev.terrarium.ecs.spi.RecordTypes;
import java.util.ServiceLoader;

/** Finds a generated class among the providers that the processor has listed. */
public final class WebTypeLoader {
    private WebTypeLoader() {}

    public static void load(String generated, Class<?> beside) throws ClassNotFoundException {
        for (RecordTypes.Provider provider : ServiceLoader.load(RecordTypes.Provider.class)) {
            if (provider.getClass().getName().startsWith(generated + "$")) {
                RecordTypes.register(provider.type());
                return;
            }
        }
        throw new ClassNotFoundException(generated);
    }
}
