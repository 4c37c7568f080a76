package org.fringelab.domain.permutation;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/**
 * A line that holds a permutation, perhaps with an id before it and its optimal length after it.
 *
 * @param number its place in the file, from 1
 */
public record NumberLine(Path file, long number, List<String> fields) {
    /** The most permutations in one file. */
    public static final int MAX_LINES = 1_000_000;

    private static final int LINES_TO_SAMPLE = 100;

    /** A spreadsheet's error value starts no comment: as an id, it would hide its line. */
    private static final Pattern NO_FIELD =
            Pattern.compile("#(?!N/A|DIV/0!|NAME\\?|(NULL|NUM|REF|VALUE)!).*|[,;:()\\[\\]\"\\u00A0]");

    /** Splits a line at spaces and punctuation, and drops its comment. */
    public static List<String> split(String line) {
        return Fields.split(NO_FIELD.matcher(line).replaceAll(" "));
    }

    /** Returns a file's first lines that have fields. Their numbers are not known. */
    public static List<NumberLine> head(Path file) {
        return TextFile.head(file).stream()
                .map(line -> new NumberLine(file, 0, split(line)))
                .filter(line -> !line.fields().isEmpty())
                .toList();
    }

    /** Tells whether a field is a whole number that fits an int. */
    public static boolean isWhole(String field) {
        return field.length() <= 9 && field.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    /** Reads a state's text, or throws an {@link IllegalArgumentException}. */
    public static int[] numbers(String text) {
        return split(text).stream().mapToInt(NumberLine::whole).toArray();
    }

    /** Spells a state's items as {@link #numbers(String)} reads them. */
    public static String text(int[] items) {
        return Arrays.stream(items).mapToObj(Integer::toString).collect(joining(" "));
    }

    /** Returns an error at this line. */
    public InputException error(String cause) {
        return new InputException(file, number, cause);
    }

    /** Returns some of the fields as numbers, or fewer where the line ends. */
    public int[] numbers(int first, int count) {
        return withLine(() -> fields.stream()
                .skip(first)
                .limit(count)
                .mapToInt(NumberLine::whole)
                .toArray());
    }

    private static int whole(String field) {
        if (!isWhole(field)) {
            throw new IllegalArgumentException("expected a whole number, not " + Fields.quote(field));
        }
        return Integer.parseInt(field);
    }

    /** Does some work, and turns its {@link IllegalArgumentException} into an error at this line. */
    public <T> T withLine(Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /**
     * Reads lines that all have the same fields.
     *
     * @param size the length of the permutation, which is at most two less than the first line's
     * @param maker makes a state, or throws an {@link IllegalArgumentException}
     * @param entry joins a state with its length
     */
    public static <T> List<T> read(
            List<NumberLine> lines, int size, Function<int[], Long> maker, BiFunction<Long, OptionalLong, T> entry) {
        int count = lines.get(0).fields().size();
        int extra = count - size;
        int first = extra == 2 || (extra == 1 && spareFieldIsId(lines, size, maker)) ? 1 : 0;
        var entries = new ArrayList<T>();
        for (NumberLine line : lines) {
            if (line.fields().size() != count) {
                throw line.error("this line has " + line.fields().size() + " fields, but the first has " + count);
            }
            entries.add(entry.apply(
                    line.withLine(() -> maker.apply(line.numbers(first, size))),
                    extra > first ? OptionalLong.of(line.numbers(count - 1, 1)[0]) : OptionalLong.empty()));
        }
        return entries;
    }

    /** Takes the reading that suits more lines, so that an error names a faulty line and not the first. */
    private static boolean spareFieldIsId(List<NumberLine> lines, int size, Function<int[], Long> maker) {
        long withId = fitting(lines, 1, size, maker);
        long withLength = fitting(lines, 0, size, maker);
        if (withId == lines.size() && withLength == lines.size()) {
            throw lines.get(0)
                    .error(
                            "cannot tell whether the first field is an id or the last is a length; give both or neither");
        }
        return withId >= withLength;
    }

    /** Counts those of the first lines in which some fields are the numbers from 0 or from 1, each once. */
    public static long permutations(List<NumberLine> lines, int first, int size) {
        return fitting(lines, first, size, items -> {
            int[] sorted = Arrays.stream(items).sorted().distinct().toArray();
            if (size == 0 || sorted.length < size || sorted[0] > 1 || sorted[size - 1] - sorted[0] >= size) {
                throw new IllegalArgumentException();
            }
            return 0L;
        });
    }

    private static long fitting(List<NumberLine> lines, int first, int size, Function<int[], Long> maker) {
        return lines.stream()
                .limit(LINES_TO_SAMPLE)
                .filter(line -> line.fits(first, size, maker))
                .count();
    }

    private boolean fits(int first, int size, Function<int[], Long> maker) {
        try {
            withLine(() -> maker.apply(numbers(first, size)));
            return true;
        } catch (InputException e) {
            return false;
        }
    }
}
