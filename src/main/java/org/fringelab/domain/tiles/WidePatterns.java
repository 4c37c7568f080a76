package org.fringelab.domain.tiles;

import java.util.Arrays;
import java.util.List;
import org.fringelab.domain.tiles.Partition.Member;
import org.fringelab.search.Estimator;

/**
 * Looks wide boards up in pattern databases. A move changes one group in each view, so it remembers the lookups of
 * recent boards, which is safe because one thread uses a wide space at a time.
 */
final class WidePatterns implements Estimator {
    private static final int SLOT_BITS = 9;
    private static final long NO_BOARD = Long.MAX_VALUE;
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    // A slot has the board's Manhattan distance if the aim needs it; then for each view, its sum, and each group's
    // placement and moves.
    private static final int MANHATTAN = 0;
    private static final int FIRST_VIEW = 1;

    private final WideTileSpace puzzle;
    private final List<Member> members;
    private final TileGroup[] groups;
    private final byte[][] moves;
    private final long bytes;
    private final Estimator manhattan;
    private final int[] tiles;
    private final int perView;
    private final long[] boards = new long[1 << SLOT_BITS];
    private final int[][] slots;
    private PatternAim aim;

    WidePatterns(WideTileSpace puzzle, List<Member> members, byte[][] moves, long bytes) {
        this.puzzle = puzzle;
        this.members = members;
        this.groups = members.stream().map(Member::table).toArray(TileGroup[]::new);
        this.moves = moves;
        this.bytes = bytes;
        manhattan = new Manhattan().estimator(puzzle);
        aim = new PatternAim(puzzle, members, puzzle.goal());
        tiles = new int[puzzle.cells()];
        perView = 1 + 2 * groups.length;
        slots = new int[boards.length][FIRST_VIEW + aim.groups.length * perView];
        Arrays.fill(boards, NO_BOARD);
    }

    private static int slotOf(long state) {
        return (int) ((state * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
    }

    private int[] lookups(long state, long goal) {
        if (goal != aim.goal) {
            aim = new PatternAim(puzzle, members, goal);
            Arrays.fill(boards, NO_BOARD);
        }
        int[] slot = slots[slotOf(state)];
        if (boards[slotOf(state)] != state) {
            lookUp(state, slot);
            boards[slotOf(state)] = state;
        }
        return slot;
    }

    private void lookUp(long state, int[] slot) {
        Arrays.fill(slot, 0);
        slot[MANHATTAN] = aim.detour == 0 ? 0 : (int) manhattan.estimate(state, aim.goal);
        puzzle.read(state, tiles);
        for (int view = 0, sum = FIRST_VIEW; sum < slot.length; view++, sum += perView) {
            for (int at = 0; at < tiles.length; at++) {
                slot[sum + 1 + 2 * aim.groups[view][tiles[at]]] |= aim.placements[view][tiles[at]][at];
            }
            for (int group = 0; group < groups.length; group++) {
                renew(slot, sum, group);
            }
        }
    }

    /** Looks a group's placement up, and corrects its view's sum. */
    private void renew(int[] slot, int sum, int group) {
        int placement = sum + 1 + 2 * group;
        int found = moves[group][groups[group].index(slot[placement])];
        slot[sum] += found - slot[placement + 1];
        slot[placement + 1] = found;
    }

    private long value(int[] slot) {
        return Math.max(Math.max(slot[FIRST_VIEW], slot[slot.length - perView]) - aim.detour, slot[MANHATTAN]);
    }

    @Override
    public long estimate(long state, long goal) {
        return value(lookups(state, goal));
    }

    @Override
    public long update(long parent, long parentEstimate, long arc, long child, long goal) {
        int[] slot = slots[slotOf(child)];
        System.arraycopy(lookups(parent, goal), 0, slot, 0, slot.length);
        boards[slotOf(child)] = child;
        int tile = WideTileSpace.movedTile(arc);
        for (int view = 0, sum = FIRST_VIEW; sum < slot.length; view++, sum += perView) {
            int group = aim.groups[view][tile];
            int[] adds = aim.placements[view][tile];
            slot[sum + 1 + 2 * group] ^= adds[puzzle.slidesFrom(arc)] ^ adds[puzzle.slidesTo(arc)];
            renew(slot, sum, group);
        }
        if (aim.detour > 0) {
            slot[MANHATTAN] = (int) manhattan.update(parent, slot[MANHATTAN], arc, child, goal);
        }
        return value(slot);
    }

    /** The tables serve both ways, but each direction keeps its own aim. */
    @Override
    public Estimator reversed() {
        return new WidePatterns(puzzle, members, moves, bytes);
    }

    @Override
    public long bytes() {
        return bytes;
    }
}
