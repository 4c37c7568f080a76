package org.fringelab.family;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.fringelab.family.Subject.Contents;

/** A generator with its parameters. Configs and the {@code generate} command make the same things from one seed. */
public interface Generator {
    /** Returns a name that shows its parameters, such as {@code rooms-128}. */
    String stem();

    /** Tells whether it makes one list of so many puzzles, and not so many spaces with random pairs on each. */
    default boolean makesList() {
        return false;
    }

    /** Names the space of this number, or the list. */
    default String name(int number) {
        return makesList() ? stem() : stem() + "-" + number;
    }

    /** Makes the space of this number, or the list of this length. */
    Contents contents(Item item, int number);

    /** Returns the endings of the files that {@link #write} writes, the queries' last. */
    List<String> endings();

    /** Writes the space of this number, or the list of this length, to a file for each ending. */
    void write(List<Path> files, long seed, int number, int pairs) throws IOException;

    /** Makes a file's folder, and returns the file. It is called once there is something to write. */
    static Path inFolder(Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return file;
    }

    /** Returns the seed of one of several things, so that seeds 1 and 2 have none in common. */
    static long seed(long seed, long which) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + which).nextLong();
    }
}
