package org.fringelab.domain.tiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.fringelab.io.CacheFolder;
import org.fringelab.io.InputException;

/**
 * Keeps pattern databases in a folder. A file appears whole or not at all, and ends in a checksum, so a damaged one is
 * built again.
 */
record PatternCache(Path folder) {
    /** Smaller tables are quicker to build than to look for. */
    private static final int WORTH_KEEPING = 1 << 20;

    /** Smaller tables take only a second or two. */
    private static final int WORTH_SHOWING = 20_000_000;

    /** A stream copies what it is asked for through memory outside the heap, so it is asked for little at a time. */
    private static final int PIECE = 1 << 20;

    /**
     * A pattern database.
     *
     * @param nanos how long it took to build
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record PatternTable(byte[] moves, long nanos) {}

    static PatternCache usual() {
        return new PatternCache(CacheFolder.path());
    }

    static boolean keeps(TileGroup group) {
        return group.entries() >= WORTH_KEEPING;
    }

    /** Refuses a heap that cannot hold all these tables, and the work on the largest that must be built. */
    void requireMemory(Collection<TileGroup> groups, long heap) {
        long tables = groups.stream().mapToLong(TileGroup::entries).sum();
        long work = groups.stream()
                .filter(group -> !Files.isRegularFile(file(group)))
                .mapToLong(group -> (long) PatternBuilder.WORK_BYTES * group.entries())
                .max()
                .orElse(0);
        // The serial collector keeps a third of the heap for new objects.
        long needed = (tables + work) * 3 / 2;
        if (needed > heap) {
            throw new InputException((work > 0 ? "building " : "loading ") + "these pattern databases needs a heap of "
                    + ((needed >> 20) + 1) + " MiB, and this JVM has " + (heap >> 20)
                    + "; give it more with -Xmx, or pdb smaller groups");
        }
    }

    /** Returns a group's table, which is built and saved unless a sound file holds it. */
    PatternTable load(TileGroup group) {
        return keeps(group) ? loadOrSave(group) : build(group);
    }

    PatternTable loadOrSave(TileGroup group) {
        return read(group).orElseGet(() -> save(group, build(group)));
    }

    Path file(TileGroup group) {
        return folder.resolve("pdb2-" + group.name() + ".bin");
    }

    private PatternTable build(TileGroup group) {
        long began = System.nanoTime();
        try {
            byte[] moves =
                    PatternBuilder.build(group, group.placements() < WORTH_SHOWING ? unused -> {} : shown(group));
            return new PatternTable(moves, System.nanoTime() - began);
        } catch (OutOfMemoryError e) {
            throw new InputException("the heap has no room to build a pattern database of " + group.tiles()
                    + " tiles; give the JVM more with -Xmx, or pdb smaller groups");
        }
    }

    /** Prints plain lines, since a program that only searches has no library for a bar. */
    private IntConsumer shown(TileGroup group) {
        System.err.println("Building a pattern database of " + group.tiles() + " tiles, once, into " + file(group));
        int[] tenths = {0};
        return percent -> {
            if (percent / 10 > tenths[0]) {
                tenths[0] = percent / 10;
                System.err.println("  " + percent + "%");
            }
        };
    }

    private Optional<PatternTable> read(TileGroup group) {
        CRC32 sum = sumOfName(group);
        try (var in = new DataInputStream(new CheckedInputStream(Files.newInputStream(file(group)), sum))) {
            long nanos = in.readLong();
            byte[] moves = new byte[group.entries()];
            for (int at = 0; at < moves.length; at += PIECE) {
                in.readFully(moves, at, Math.min(PIECE, moves.length - at));
            }
            return sum.getValue() == in.readLong() ? Optional.of(new PatternTable(moves, nanos)) : Optional.empty();
        } catch (IOException missingOrCutOff) {
            return Optional.empty();
        }
    }

    private PatternTable save(TileGroup group, PatternTable table) {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), "pdb", ".part");
            CRC32 sum = sumOfName(group);
            try {
                try (var out = new DataOutputStream(new CheckedOutputStream(Files.newOutputStream(draft), sum))) {
                    out.writeLong(table.nanos());
                    for (int at = 0; at < table.moves().length; at += PIECE) {
                        out.write(table.moves(), at, Math.min(PIECE, table.moves().length - at));
                    }
                    out.writeLong(sum.getValue());
                }
                Files.move(draft, file(group), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException readOnlyOrFull) {
            if (group.placements() >= WORTH_SHOWING) {
                System.err.println("Cannot write to " + folder + ", so each process builds this database again;"
                        + " set FRINGELAB_CACHE to a folder of your own");
            }
        }
        return table;
    }

    /** The sum covers the group's name too, so another group's file does not pass. */
    private static CRC32 sumOfName(TileGroup group) {
        var sum = new CRC32();
        sum.update(group.name().getBytes(UTF_8));
        return sum;
    }
}
