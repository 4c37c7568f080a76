package org.fringelab.domain.tiles;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.fringelab.domain.tiles.TileGroup.Neighbours;

/**
 * Finds the fewest moves of a group's tiles that solve each placement, wherever the blank is. The search runs breadth
 * first from the goal, on all cores. The blank roams for nothing among the other tiles, so a placement carries sets of
 * positions for it.
 */
final class PatternBuilder {
    /** The memory that an entry takes while its table is built, beside its own byte. */
    static final int WORK_BYTES = Long.BYTES;

    private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int ENTRIES_PER_TASK = 1 << 16;

    // An entry's work has the blanks already expanded in its low half, and those that wait in its high half. Each move
    // changes the colour of one tile's square, so a placement waits only at odd depths or only at even ones: the sign
    // says which. No thread thus writes to an entry that another is expanding.
    private static final long ODD = Long.MIN_VALUE;
    private static final long WAITING = ~ODD & (-1L << Integer.SIZE);

    private final TileGroup group;
    private final Neighbours neighbours;
    private final long[] work;
    private final byte[] moves;
    private final LongAdder solved = new LongAdder();

    private PatternBuilder(TileGroup group) {
        this.group = group;
        neighbours = new Neighbours(group.width(), group.height());
        work = new long[group.entries()];
        moves = new byte[work.length];
    }

    /** Returns the table, and tells after each depth what percentage of it is done. */
    static byte[] build(TileGroup group, IntConsumer progress) {
        var builder = new PatternBuilder(group);
        builder.work[group.index(group.solved())] = (long) group.blanks() << Integer.SIZE;
        for (int depth = 0; builder.expand(depth) > 0; depth++) {
            progress.accept((int) (100 * builder.solved.sum() / group.placements()));
        }
        return builder.moves;
    }

    /** Expands the placements that wait at a depth, and returns their number. */
    private int expand(int depth) {
        return IntStream.rangeClosed(0, (work.length - 1) / ENTRIES_PER_TASK)
                .parallel()
                .map(task -> expand(depth, task * ENTRIES_PER_TASK))
                .sum();
    }

    private int expand(int depth, int first) {
        long sign = depth % 2 == 0 ? 0 : ODD;
        int expanded = 0;
        int firstMet = 0;
        for (int index = first, end = Math.min(work.length, first + ENTRIES_PER_TASK); index < end; index++) {
            // This is positive only if some blank waits, at a depth of this kind.
            long entry = work[index];
            if (((entry ^ sign) & (ODD | WAITING)) > 0) {
                if ((int) entry == 0) {
                    moves[index] = (byte) depth;
                    firstMet++;
                }
                int waiting = (int) ((entry & WAITING) >>> Integer.SIZE);
                work[index] = (int) entry | slideEachTile(group.placement(index), waiting, sign ^ ODD);
                expanded++;
            }
        }
        solved.add(firstMet);
        return expanded;
    }

    /** Makes every placement one move away wait, and returns all the positions that the blank can roam to. */
    private int slideEachTile(int placement, int blanks, long sign) {
        int bits = group.bits();
        int end = bits * group.tiles();
        int taken = 0;
        for (int shift = 0; shift < end; shift += bits) {
            taken |= 1 << ((placement >>> shift) & ((1 << bits) - 1));
        }
        int region = neighbours.region(blanks, taken);
        for (int shift = 0; shift < end; shift += bits) {
            int from = (placement >>> shift) & ((1 << bits) - 1);
            long waits = 1L << (Integer.SIZE + from);
            for (int to = neighbours.of(1 << from) & region; to != 0; to &= to - 1) {
                int next = group.index(placement ^ ((from ^ Integer.numberOfTrailingZeros(to)) << shift));
                if ((work[next] & (waits | (1L << from))) == 0) {
                    var unused = (long) LONGS.getAndBitwiseOr(work, next, waits | sign);
                }
            }
        }
        return region;
    }
}
