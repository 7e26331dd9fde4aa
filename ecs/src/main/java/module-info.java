/** Entities, components, queries and schedules. */
@SuppressWarnings("module") // The modules that use the port are compiled after this one.
module dev.terrarium.ecs {
    requires static jdk.management;
    requires static org.jspecify;

    exports dev.terrarium.ecs;
    exports dev.terrarium.ecs.spi;
    exports dev.terrarium.ecs.port to
            dev.terrarium.engine,
            dev.terrarium.save;

    uses dev.terrarium.ecs.spi.RecordTypes.Provider;
}
