package org.fringelab.domain.tiles;

import java.util.Arrays;
import java.util.List;
import org.fringelab.domain.tiles.Partition.Member;
import org.fringelab.search.Estimator;

/**
 * Looks wide boards up in pattern databases. A move changes one group in each view, so it remembers the lookups of the
 * last board, which is safe because one thread uses a wide space at a time.
 */
final class WidePatterns implements Estimator {
    private final WideTileSpace puzzle;
    private final List<Member> members;
    private final TileGroup[] groups;
    private final byte[][] moves;
    private final long bytes;
    private final Estimator manhattan;
    private PatternAim aim;

    // The last board: its tiles; by view and group, its placements and their moves; and by view, their sum.
    private long board = Long.MAX_VALUE;
    private final int[] tiles;
    private final int[][] placements;
    private final int[][] found;
    private final int[] sums;
    private long boardManhattan;

    WidePatterns(WideTileSpace puzzle, List<Member> members, byte[][] moves, long bytes) {
        this.puzzle = puzzle;
        this.members = members;
        this.groups = members.stream().map(Member::table).toArray(TileGroup[]::new);
        this.moves = moves;
        this.bytes = bytes;
        manhattan = new Manhattan().estimator(puzzle);
        aim = new PatternAim(puzzle, members, puzzle.goal());
        tiles = new int[puzzle.cells()];
        sums = new int[aim.groups.length];
        placements = new int[sums.length][groups.length];
        found = new int[sums.length][groups.length];
    }

    private void lookUp(long state, long goal) {
        if (goal != aim.goal) {
            aim = new PatternAim(puzzle, members, goal);
        }
        puzzle.read(state, tiles);
        for (int view = 0; view < sums.length; view++) {
            int[] placed = placements[view];
            Arrays.fill(placed, 0);
            for (int at = 0; at < tiles.length; at++) {
                placed[aim.groups[view][tiles[at]]] |= aim.placements[view][tiles[at]][at];
            }
            sums[view] = 0;
            for (int group = 0; group < groups.length; group++) {
                found[view][group] = moves[group][groups[group].index(placed[group])];
                sums[view] += found[view][group];
            }
        }
        boardManhattan = aim.detour == 0 ? 0 : manhattan.estimate(state, goal);
        board = state;
    }

    @Override
    public long estimate(long state, long goal) {
        lookUp(state, goal);
        return Math.max(Math.max(sums[0], sums[sums.length - 1]) - aim.detour, boardManhattan);
    }

    @Override
    public long update(long parent, long parentEstimate, long arc, long child, long goal) {
        if (parent != board || goal != aim.goal) {
            lookUp(parent, goal);
        }
        int from = puzzle.slidesFrom(arc);
        int tile = tiles[from];
        int greatest = 0;
        for (int view = 0; view < sums.length; view++) {
            int group = aim.groups[view][tile];
            int[] adds = aim.placements[view][tile];
            int placement = placements[view][group] ^ adds[from] ^ adds[puzzle.slidesTo(arc)];
            greatest =
                    Math.max(greatest, sums[view] - found[view][group] + moves[group][groups[group].index(placement)]);
        }
        return aim.detour == 0
                ? greatest
                : Math.max(greatest - aim.detour, manhattan.update(parent, boardManhattan, arc, child, goal));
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
