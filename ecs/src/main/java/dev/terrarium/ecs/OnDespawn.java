package dev.terrarium.ecs;

/** What happens to an entity when the target of its {@link Relation} dies. */
public enum OnDespawn {
    /** It loses the component. */
    REMOVE,
    /** It is despawned too. */
    DESPAWN,
    /** It keeps the component, with a handle that is no longer alive. */
    KEEP
}
