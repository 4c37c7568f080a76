package org.fringelab.domain.tiles;

import java.util.Comparator;
import java.util.List;
import org.fringelab.domain.tiles.Partition.Member;

/**
 * How to look a board up in tables that take the blank's home to be position 0, when the goal is any board.
 *
 * <p>The board is turned so that the goal's blank is nearest to position 0. If it is not there, the tables aim instead at
 * the board that a few moves of the blank give. By the triangle inequality their sum, less those moves, is admissible. A
 * square board has a second <em>view</em>: the same, mirrored in the diagonal.
 */
final class PatternAim {
    final long goal;

    /** The moves between the goal and the board that the tables aim at. */
    final int detour;

    /** By view, and then by tile: its group. */
    final int[][] groups;

    /** By view, tile and position: what the tile adds to its group's placement from there. */
    final int[][][] placements;

    PatternAim(TilePuzzle puzzle, List<Member> members, long goal) {
        this.goal = goal;
        int[] tiles = puzzle.tiles(goal);
        int blank = positionOf(0, tiles);
        List<int[]> symmetries = Symmetries.of(puzzle.width(), puzzle.height());
        int[] nearest = symmetries.subList(0, 4).stream()
                .min(Comparator.comparingInt(symmetry -> puzzle.distance(symmetry[blank], 0)))
                .orElseThrow();
        detour = puzzle.distance(nearest[blank], 0);
        List<int[]> views = symmetries.size() == 4
                ? List.of(nearest)
                : List.of(nearest, symmetries.get(4 + symmetries.indexOf(nearest)));
        groups = new int[views.size()][tiles.length];
        placements = new int[views.size()][tiles.length][tiles.length];
        for (int view = 0; view < views.size(); view++) {
            int[] turn = views.get(view);
            int[] aimedAt = withBlankFirst(tiles, turn, puzzle.width());
            for (int group = 0; group < members.size(); group++) {
                Member member = members.get(group);
                for (int homes = member.homes(); homes != 0; homes &= homes - 1) {
                    int home = Integer.numberOfTrailingZeros(homes);
                    int place = Integer.bitCount(member.table().homes() & ((1 << member.symmetry()[home]) - 1));
                    groups[view][aimedAt[home]] = group;
                    for (int at = 0; at < tiles.length; at++) {
                        placements[view][aimedAt[home]][at] =
                                member.symmetry()[turn[at]] << (member.table().bits() * place);
                    }
                }
            }
        }
    }

    /** Turns a board, and then moves its blank up and left to position 0. */
    private static int[] withBlankFirst(int[] tiles, int[] turn, int width) {
        int[] turned = new int[tiles.length];
        for (int at = 0; at < tiles.length; at++) {
            turned[turn[at]] = tiles[at];
        }
        for (int blank = positionOf(0, turned); blank > 0; ) {
            int next = blank >= width ? blank - width : blank - 1;
            turned[blank] = turned[next];
            turned[next] = 0;
            blank = next;
        }
        return turned;
    }

    private static int positionOf(int tile, int[] tiles) {
        int at = 0;
        while (tiles[at] != tile) {
            at++;
        }
        return at;
    }
}
