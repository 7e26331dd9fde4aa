package dev.terrarium.engine.port;

/** An asset cannot be used. The message names it and says why, and is all that the user needs to see. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public AssetException(String asset, String problem) {
        super("The asset \"" + asset + "\" " + problem);
    }
}
