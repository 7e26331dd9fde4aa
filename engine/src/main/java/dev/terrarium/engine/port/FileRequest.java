package dev.terrarium.engine.port;

/** A save or a load that a system has asked for, of the local side or of the simulation. */
public record FileRequest(boolean load, String file, boolean local) {}
