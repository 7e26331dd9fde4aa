package dev.terrarium.engine.host;

import dev.terrarium.engine.port.FileRequest;
import java.util.Optional;

/** Where a run's saves and its recording go, and where it starts from. */
public interface Archive {
    /** Wraps a ticker in one that records. */
    Ticker recording(Ticker inner);

    boolean isReplay();

    /** Brings a game that has been set up to the run's start. For a replay, the result feeds the recorded input to {@code ticker}. */
    Optional<Ticker> begin(Ticker ticker);

    /** Throws {@code FileException} if it cannot, and has then changed nothing. */
    void carryOut(FileRequest request);
}
