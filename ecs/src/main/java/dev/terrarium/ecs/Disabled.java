package dev.terrarium.ecs;

/**
 * Hides an entity from every query and system that does not ask for this tag. The entity keeps its components, and its
 * children are not affected.
 */
@Component(name = "terrarium.Disabled")
public record Disabled() {}
