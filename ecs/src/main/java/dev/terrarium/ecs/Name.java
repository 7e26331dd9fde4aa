package dev.terrarium.ecs;

/** An entity's name, for {@link World#named}. Names need not be unique. */
@Component(name = "terrarium.Name")
public record Name(String value) {}
