package dev.terrarium.gpu.test;

import dev.terrarium.support.WindowKeysContract;

class WindowKeysTest extends WindowKeysContract {
    @Override
    protected Class<?> probe() {
        return SdlProbe.class;
    }
}
