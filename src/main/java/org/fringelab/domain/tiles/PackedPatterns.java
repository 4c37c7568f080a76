package org.fringelab.domain.tiles;

import java.util.List;
import org.fringelab.domain.tiles.Partition.Member;
import org.fringelab.search.Estimator;

/** Looks packed boards up in pattern databases. A <em>key</em> lists the groups' placements side by side. */
final class PackedPatterns implements Estimator {
    private final TileSpace puzzle;
    private final List<Member> members;
    private final TileGroup[] groups;
    private final byte[][] moves;
    private final long bytes;
    private final Estimator manhattan;

    /** Threads may race to replace it, since keys never change. */
    private KeyTables last;

    /** For each byte of a state and each value there: what its two tiles add to the key, in each view. */
    private final class KeyTables {
        final long goal;
        final int detour;
        final long[] keys;
        final long[] mirroredKeys;

        KeyTables(PatternAim aim) {
            goal = aim.goal;
            detour = aim.detour;
            keys = tabulate(aim, 0);
            mirroredKeys = aim.groups.length == 1 ? keys : tabulate(aim, 1);
        }

        private long[] tabulate(PatternAim aim, int view) {
            int[] shifts = new int[groups.length];
            for (int group = 1; group < shifts.length; group++) {
                shifts[group] = shifts[group - 1] + 4 * groups[group - 1].tiles();
            }
            long[] table = new long[Long.BYTES * 256];
            for (int at = 0; at < puzzle.cells(); at++) {
                for (int value = 0; value < 256; value++) {
                    int tile = TileSpace.tile(value, at % 2);
                    if (tile < puzzle.cells()) {
                        table[at / 2 * 256 + value] |= Integer.toUnsignedLong(aim.placements[view][tile][at])
                                << shifts[aim.groups[view][tile]];
                    }
                }
            }
            return table;
        }
    }

    PackedPatterns(TileSpace puzzle, List<Member> members, byte[][] moves, long bytes) {
        this.puzzle = puzzle;
        this.members = members;
        this.groups = members.stream().map(Member::table).toArray(TileGroup[]::new);
        this.moves = moves;
        this.bytes = bytes;
        manhattan = new Manhattan().estimator(puzzle);
        last = new KeyTables(new PatternAim(puzzle, members, puzzle.goal()));
    }

    @Override
    public long estimate(long state, long goal) {
        KeyTables aimed = last;
        if (aimed.goal != goal) {
            aimed = new KeyTables(new PatternAim(puzzle, members, goal));
            last = aimed;
        }
        long key = 0;
        long mirroredKey = 0;
        for (int at = 0; at < Long.BYTES; at++) {
            int index = at * 256 + ((int) (state >>> (Byte.SIZE * at)) & 255);
            key |= aimed.keys[index];
            mirroredKey |= aimed.mirroredKeys[index];
        }
        int sum = 0;
        int mirroredSum = 0;
        for (int group = 0; group < moves.length; group++) {
            int bits = 4 * groups[group].tiles();
            long mask = (1L << bits) - 1;
            sum += moves[group][groups[group].index((int) (key & mask))];
            mirroredSum += moves[group][groups[group].index((int) (mirroredKey & mask))];
            key >>>= bits;
            mirroredKey >>>= bits;
        }
        int greater = Math.max(sum, mirroredSum);
        return aimed.detour == 0 ? greater : Math.max(greater - aimed.detour, manhattan.estimate(state, goal));
    }

    /** The tables serve both ways, but each direction keeps its own aim. */
    @Override
    public Estimator reversed() {
        return new PackedPatterns(puzzle, members, moves, bytes);
    }

    @Override
    public long bytes() {
        return bytes;
    }
}
