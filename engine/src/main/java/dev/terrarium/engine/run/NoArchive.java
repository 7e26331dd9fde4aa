package dev.terrarium.engine.run;

import dev.terrarium.engine.FileException;
import dev.terrarium.engine.host.Archive;
import dev.terrarium.engine.host.Ticker;
import dev.terrarium.engine.port.FileRequest;
import java.util.Optional;

/** For a host that has no files. */
public record NoArchive(String reason) implements Archive {
    @Override
    public Ticker recording(Ticker inner) {
        return inner;
    }

    @Override
    public boolean isReplay() {
        return false;
    }

    @Override
    public Optional<Ticker> begin(Ticker ticker) {
        return Optional.empty();
    }

    @Override
    public void carryOut(FileRequest request) {
        throw new FileException(request.file(), reason);
    }
}
