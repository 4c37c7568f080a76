package org.fringelab.domain.tiles;

import java.util.List;
import org.fringelab.domain.tiles.Partition.Member;
import org.fringelab.search.Estimator;
import org.jspecify.annotations.Nullable;

/** Looks packed boards up in pattern databases. A <em>key</em> lists the groups' placements side by side. */
final class PackedPatterns implements Estimator {
    private final TileSpace puzzle;
    private final List<Member> members;
    private final TileGroup[] groups;
    private final byte[][] moves;
    private final boolean direct;
    private final long bytes;
    private final Estimator manhattan;
    private final long aim;
    private final int detour;

    // For each byte of a state and each value there: what its two tiles add to the key, in each view, side by side.
    private final long[] keys = new long[2 * Long.BYTES * 256];

    /** It serves the last goal that was not this one's. Threads may race to replace it, since its tables never change. */
    private @Nullable PackedPatterns other;

    PackedPatterns(TileSpace puzzle, List<Member> members, byte[][] moves, long bytes, long goal) {
        this.puzzle = puzzle;
        this.members = members;
        this.groups = members.stream().map(Member::table).toArray(TileGroup[]::new);
        this.moves = moves;
        direct = members.size() == 3
                && members.stream().allMatch(member -> member.table().isDirect());
        this.bytes = bytes;
        manhattan = new Manhattan().estimator(puzzle);
        var views = new PatternAim(puzzle, members, goal);
        aim = goal;
        detour = views.detour;
        tabulate(views, 0, 0);
        tabulate(views, views.groups.length - 1, 1);
    }

    private void tabulate(PatternAim views, int view, int side) {
        int[] shifts = new int[groups.length];
        for (int group = 1; group < shifts.length; group++) {
            shifts[group] = shifts[group - 1] + 4 * groups[group - 1].tiles();
        }
        for (int at = 0; at < puzzle.cells(); at++) {
            for (int value = 0; value < 256; value++) {
                int tile = TileSpace.tile(value, at % 2);
                if (tile < puzzle.cells()) {
                    keys[2 * (at / 2 * 256 + value) + side] |= Integer.toUnsignedLong(views.placements[view][tile][at])
                            << shifts[views.groups[view][tile]];
                }
            }
        }
    }

    @Override
    public long estimate(long state, long goal) {
        return goal == aim ? towardsAim(state) : aimedAt(goal).towardsAim(state);
    }

    private PackedPatterns aimedAt(long goal) {
        PackedPatterns aimed = other;
        if (aimed == null || aimed.aim != goal) {
            aimed = new PackedPatterns(puzzle, members, moves, bytes, goal);
            other = aimed;
        }
        return aimed;
    }

    private long towardsAim(long state) {
        long key = 0;
        long mirroredKey = 0;
        for (int at = 0; at < Long.BYTES; at++) {
            int index = 2 * (at * 256 + ((int) (state >>> (Byte.SIZE * at)) & 255));
            mirroredKey |= keys[index + 1];
            key |= keys[index];
        }
        int greater = direct ? Math.max(directSum(key), directSum(mirroredKey)) : Math.max(sum(key), sum(mirroredKey));
        return detour == 0 ? greater : Math.max(greater - detour, manhattan.estimate(state, aim));
    }

    /** Sums three tables in which every placement is its own index, as the default's are. A table's length gives its bits. */
    private int directSum(long key) {
        long second = key >>> Integer.numberOfTrailingZeros(moves[0].length);
        long third = second >>> Integer.numberOfTrailingZeros(moves[1].length);
        return moves[0][(int) key & (moves[0].length - 1)]
                + moves[1][(int) second & (moves[1].length - 1)]
                + moves[2][(int) third & (moves[2].length - 1)];
    }

    private int sum(long key) {
        int sum = 0;
        for (int group = 0; group < moves.length; group++) {
            int bits = 4 * groups[group].tiles();
            sum += moves[group][groups[group].index((int) (key & ((1L << bits) - 1)))];
            key >>>= bits;
        }
        return sum;
    }

    /** The tables serve both ways, but each direction keeps its own aim. */
    @Override
    public Estimator reversed() {
        return new PackedPatterns(puzzle, members, moves, bytes, aim);
    }

    @Override
    public long bytes() {
        return bytes;
    }
}
