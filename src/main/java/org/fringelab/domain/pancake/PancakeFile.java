package org.fringelab.domain.pancake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.fringelab.domain.permutation.NumberLine;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/**
 * A file of stacks of one size, one a line: perhaps an id, the pancakes from the top, and perhaps the optimal length. A
 * first line may give the size, as in {@code size 50} or {@code 50}, and {@code #} starts a comment.
 *
 * @param space the puzzle, to which the stacks' states belong
 * @param stacks the stacks in the order written
 */
public record PancakeFile(PancakeSpace space, List<PancakeStack> stacks) {
    /** The most stacks in one file. */
    public static final int MAX_STACKS = NumberLine.MAX_LINES;

    /** A line of this many numbers from 0 could as well be a sliding-tile board. */
    private static final Set<Integer> SIZES_OF_BOARDS = Set.of(4, 6, 8, 9, 10, 12, 15, 16, 20, 25, 36);

    /**
     * One line of the file.
     *
     * @param state the stack
     * @param length the optimal number of flips, where the file gives it
     */
    public record PancakeStack(long state, OptionalLong length) {}

    /** Draws stacks uniformly. A larger count extends the same list. */
    public static PancakeFile random(int pancakes, int count, RandomGenerator random) {
        if (count < 1 || count > MAX_STACKS) {
            throw new IllegalArgumentException("count must be from 1 to " + MAX_STACKS + " for stacks");
        }
        var space = new PancakeSpace(pancakes);
        return new PancakeFile(
                space,
                Stream.generate(() -> new PancakeStack(space.shuffled(random), OptionalLong.empty()))
                        .limit(count)
                        .toList());
    }

    /** Tells whether a file starts with stacks, and either could not hold boards or has "pancake" in its name. */
    public static boolean recognises(Path file) {
        List<NumberLine> head = NumberLine.head(file);
        if (head.stream()
                .limit(1)
                .anyMatch(line -> String.join(" ", line.fields()).matches("(?i)size \\d+ ?[x×].*"))) {
            return false;
        }
        List<NumberLine> lines = !head.isEmpty() && givesSize(head) ? head.subList(1, head.size()) : head;
        int size = lines.isEmpty() ? 0 : likeliestSize(lines);
        // A few faulty lines do not hide what a file is, so that its own reader names them.
        if (size < 2 || 2 * stacksIn(lines, size) <= lines.size()) {
            return false;
        }
        boolean named =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).contains("pancake");
        boolean fromOne = lines.stream().noneMatch(line -> line.fields().contains("0"));
        // A lone board's id and length may happen to extend its tiles to a longer permutation.
        boolean mayBeBoards = SIZES_OF_BOARDS.contains(size)
                || (lines.size() == 1 && (SIZES_OF_BOARDS.contains(size - 1) || SIZES_OF_BOARDS.contains(size - 2)));
        return named || (size > 3 && (fromOne || !mayBeBoards));
    }

    /**
     * Reads a file.
     *
     * @throws InputException naming the line and the cause
     */
    public static PancakeFile read(Path file) {
        var lines = new ArrayList<NumberLine>();
        try (var text = new TextFile(file)) {
            for (String line = text.next(); line != null; line = text.next()) {
                List<String> fields = NumberLine.split(line);
                if (!fields.isEmpty()) {
                    lines.add(new NumberLine(file, text.line(), fields));
                }
                if (lines.size() > MAX_STACKS) {
                    throw text.error("a file may have at most " + MAX_STACKS + " stacks");
                }
            }
            if (lines.isEmpty()) {
                throw text.error("the file has no stacks");
            }
        }
        return of(lines);
    }

    private static PancakeFile of(List<NumberLine> all) {
        NumberLine first = all.get(0);
        int count = first.fields().size();
        boolean sized = givesSize(all);
        List<NumberLine> lines = sized ? all.subList(1, all.size()) : all;
        int size = sized ? first.numbers(count - 1, 1)[0] : likeliestSize(lines);
        PancakeSpace space = first.withLine(() -> new PancakeSpace(size));
        int fields = lines.get(0).fields().size();
        if (fields < size || fields > size + 2) {
            throw lines.get(0).error("a stack has " + size + " pancakes, not " + fields);
        }
        if (!sized && size == fields - 2 && NumberLine.permutations(lines, 0, size + 1) == stacksIn(lines, size)) {
            throw first.error(
                    "cannot tell whether the first field is an id or a pancake; start the file with a line such"
                            + " as 'size " + (size + 1) + "'");
        }
        return new PancakeFile(space, NumberLine.read(lines, size, space::state, PancakeStack::new));
    }

    /**
     * Takes the size that suits the most lines. A length that equals the size reads as one more pancake at the bottom,
     * which needs no flip, so the two readings have the same answer.
     */
    private static int likeliestSize(List<NumberLine> lines) {
        int count = lines.get(0).fields().size();
        int best = count;
        for (int size : new int[] {count - 2, count - 1}) {
            best = size >= 2 && stacksIn(lines, size) > stacksIn(lines, best) ? size : best;
        }
        return best;
    }

    /** Counts the first lines that hold a stack of this size, beside an id, a length, both or neither. */
    private static long stacksIn(List<NumberLine> lines, int size) {
        int extra = lines.get(0).fields().size() - size;
        return Math.max(
                extra < 2 ? NumberLine.permutations(lines, 0, size) : 0,
                extra > 0 ? NumberLine.permutations(lines, 1, size) : 0);
    }

    private static boolean givesSize(List<NumberLine> lines) {
        List<String> first = lines.get(0).fields();
        return lines.size() > 1
                && (first.size() == 1 || (first.size() == 2 && first.get(0).equalsIgnoreCase("size")));
    }

    /** Returns the text of a file that reads back as this one. Ids and lengths are written if every stack has a length. */
    public String text() {
        boolean lengths = stacks.stream().allMatch(stack -> stack.length().isPresent());
        var text = new StringBuilder();
        int id = 1;
        for (PancakeStack stack : stacks) {
            String pancakes = space.format(stack.state());
            text.append(lengths ? id++ + " " + pancakes + " " + stack.length().orElseThrow() : pancakes)
                    .append('\n');
        }
        return text.toString();
    }
}
