package dev.terrarium.engine.port;

/** A save or a load that a system has asked for. */
public record FileRequest(boolean load, String file) {}
