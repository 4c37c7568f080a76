package org.fringelab.io;

import java.nio.file.Path;

/** Where Fringelab keeps what it can make again, such as pattern databases and compiled plug-ins. */
public final class CacheFolder {
    private CacheFolder() {}

    /** Returns {@code FRINGELAB_CACHE}, or else {@code ~/.fringelab/cache}. */
    public static Path path() {
        String given = System.getenv().getOrDefault("FRINGELAB_CACHE", "");
        return given.isEmpty() ? Path.of(System.getProperty("user.home"), ".fringelab", "cache") : Path.of(given);
    }
}
