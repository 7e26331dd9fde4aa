/** Entities, components, queries and schedules. */
module dev.terrarium.ecs {
    requires static org.jspecify;

    exports dev.terrarium.ecs;
    exports dev.terrarium.ecs.spi;

    uses dev.terrarium.ecs.spi.RecordTypes.Provider;
}
