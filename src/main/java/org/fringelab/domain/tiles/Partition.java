package org.fringelab.domain.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.io.Fields;

/**
 * Splits a puzzle's tiles into groups. It names a tile by its home, on a board that is turned so that the blank's home is
 * position 0.
 */
final class Partition {
    static final String USUAL = "default";

    private static final String SIZES = "\\d{1,2}(-\\d{1,2})+";
    private static final String TILES = "\\d{1,2}( ?[+/ ] ?\\d{1,2})*";

    // The partitions of Korf and Felner.
    private static final int[][] OF_16 = {{4, 5, 8, 9, 12, 13}, {6, 7, 10, 11, 14, 15}, {1, 2, 3}};
    private static final int[][] OF_25 = {
        {1, 2, 5, 6, 7, 12}, {3, 4, 8, 9, 13, 14}, {10, 11, 15, 16, 20, 21}, {17, 18, 19, 22, 23, 24}
    };

    private static final int USUAL_LARGEST = 6;

    /**
     * One group. Groups that mirror each other share a table.
     *
     * @param table what its table solves
     * @param symmetry by position, its image on the table's board
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Member(int homes, TileGroup table, int[] symmetry) {}

    private Partition() {}

    /** Returns an option's text in one spelling, or refuses it. */
    static String checked(String text) {
        String plain = text.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
        if (plain.length() > 200 || !plain.matches(USUAL + "|" + SIZES + "|" + TILES)) {
            throw new IllegalArgumentException(
                    "groups must be sizes, as in 5-5-5, or tiles, as in 1+2+3/4+5+8+9, not " + Fields.quote(text));
        }
        return plain.replaceAll(" ?/ ?", "/").replaceAll(" ?\\+ ?| ", "+");
    }

    /**
     * Returns the groups that a checked text gives. A tile in none is a group of its own.
     *
     * @throws IllegalArgumentException if they do not suit the puzzle
     */
    static List<Member> of(TilePuzzle puzzle, String text) {
        var members = new ArrayList<Member>();
        int used = 1;
        int largest = Integer.SIZE / TileGroup.bits(puzzle.cells());
        for (int[] homes : homes(puzzle, text)) {
            if (homes.length < 1 || homes.length > largest) {
                throw new IllegalArgumentException("a group of pdb has 1 to " + largest + " tiles on a board of "
                        + puzzle + ", not " + homes.length);
            }
            int before = used;
            for (int home : homes) {
                if (home < 1 || home >= puzzle.cells() || (used >> home & 1) != 0) {
                    throw new IllegalArgumentException("the groups " + text + " do not suit a board of " + puzzle
                            + ", whose tiles 1 to " + (puzzle.cells() - 1) + " may each be in one");
                }
                used |= 1 << home;
            }
            members.add(member(puzzle, used ^ before));
        }
        for (int home = 1; home < puzzle.cells(); home++) {
            if ((used >> home & 1) == 0) {
                members.add(member(puzzle, 1 << home));
            }
        }
        return members;
    }

    private static int[][] homes(TilePuzzle puzzle, String text) {
        int cells = puzzle.cells();
        if (cells == 16 && text.matches(USUAL + "|6-6-3")) {
            return OF_16;
        }
        if (cells == 25 && text.matches(USUAL + "|6-6-6-6")) {
            return OF_25;
        }
        if (text.equals(USUAL)) {
            int count = Math.max(2, (cells - 2) / USUAL_LARGEST + 1);
            return inOrder(IntStream.range(0, count)
                    .map(group -> (cells - 2 + count - group) / count)
                    .toArray());
        }
        if (text.matches(SIZES)) {
            return inOrder(numbers(text, "-").toArray());
        }
        // Turning the blank-last goal half round takes tile t's home to position cells - t.
        return Arrays.stream(text.split("/"))
                .map(group -> numbers(group, "\\+")
                        .map(tile -> puzzle.layout() == Goal.BLANK_FIRST ? tile : cells - tile)
                        .toArray())
                .toArray(int[][]::new);
    }

    private static IntStream numbers(String text, String separator) {
        return Arrays.stream(text.split(separator)).mapToInt(Integer::parseInt);
    }

    private static int[][] inOrder(int[] sizes) {
        int[][] groups = new int[sizes.length][];
        for (int group = 0, first = 1; group < sizes.length; first += sizes[group++]) {
            groups[group] = IntStream.range(first, first + sizes[group]).toArray();
        }
        return groups;
    }

    /** Takes the first of the group's images in a fixed order, so that mirror images all take the same one. */
    private static Member member(TilePuzzle puzzle, int homes) {
        return Symmetries.of(puzzle.width(), puzzle.height()).stream()
                .map(symmetry -> {
                    int image = IntStream.range(0, symmetry.length)
                            .map(home -> (homes >> home & 1) << symmetry[home])
                            .sum();
                    return new Member(
                            homes, TileGroup.of(puzzle.width(), puzzle.height(), image, symmetry[0]), symmetry);
                })
                .min(Comparator.comparing(
                        Member::table, Comparator.comparingInt(TileGroup::homes).thenComparingInt(TileGroup::blanks)))
                .orElseThrow();
    }
}
