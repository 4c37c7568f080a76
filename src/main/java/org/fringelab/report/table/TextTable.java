package org.fringelab.report.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.analysis.Coverage;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Numbers;
import org.fringelab.report.prose.Words;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;

/**
 * A table as plain text, ready for any format. The first column holds names, and the others numbers.
 *
 * @param id the name of its files
 * @param label its label in LaTeX, or nothing for the usual one
 */
public record TextTable(
        String id, String label, String title, String caption, List<Heading> header, List<Block> blocks) {
    /**
     * A column's names.
     *
     * @param group spans it and its like; it may be empty
     * @param csv says what it holds with no other heading beside it
     */
    public record Heading(String group, String name, String csv) {
        Heading(String name) {
            this("", name, name);
        }

        /** Returns both names, for a format in which nothing can span columns. */
        public String whole() {
            return group.isEmpty() ? name : group + ": " + name;
        }
    }

    /** A name that spans some columns. */
    public record Span(String name, int columns) {}

    /**
     * Rows under a heading, which may be empty.
     *
     * @param keys what sets the rows apart from those of other blocks, by the name of its column in CSV
     */
    public record Block(String heading, Map<String, String> keys, List<List<TableCell>> rows) {}

    /**
     * What a cell shows.
     *
     * @param numbers those in the text, unrounded, each by what its column in CSV adds to the name; none for a name
     */
    public record TableCell(String text, boolean bold, Map<String, Double> numbers) {
        static final TableCell EMPTY = of("", Double.NaN);
        static final TableCell NONE = number(Double.NaN);

        static TableCell name(String text) {
            return new TableCell(Words.oneLine(text), false, Map.of());
        }

        static TableCell of(String text, double number) {
            return new TableCell(text, false, Map.of("", number));
        }

        static TableCell number(double number) {
            return of(Numbers.number(number), number);
        }

        static TableCell whole(int number) {
            return of(Numbers.whole(number), number);
        }

        /** Returns a ratio with its interval, which has a dagger if it leaves out the variation between runs. */
        static TableCell of(Interval ratio) {
            return number(ratio.estimate())
                    .and(ratio.bounded() ? " [" + Words.bounds(ratio, ", ") + "]" : "", " low", ratio.low())
                    .and(ratio.bounded() && !ratio.complete() ? "†" : "", " high", ratio.high());
        }

        static TableCell of(Coverage coverage) {
            return whole(coverage.answered()).and("/" + Numbers.whole(coverage.queries()), " of", coverage.queries());
        }

        double number() {
            return numbers.getOrDefault("", Double.NaN);
        }

        TableCell and(String moreText, String suffix, double number) {
            var all = new LinkedHashMap<>(numbers);
            all.put(suffix, number);
            return new TableCell(text + moreText, bold, all);
        }
    }

    /** Returns the caption for a format that can show bold. */
    public String legend() {
        return caption + (cells().anyMatch(TableCell::bold) ? " Bold: the significant winner." : "");
    }

    private Stream<TableCell> cells() {
        return blocks.stream().flatMap(block -> block.rows.stream()).flatMap(List::stream);
    }

    /**
     * Returns this table with what its caption must add about the rows that it shows, and about a dagger.
     *
     * @param names gives an algorithm's name in this table for its label
     */
    TextTable annotated(Results results, Slice shown, UnaryOperator<String> names) {
        var sentences = new ArrayList<>(List.of(results.unfinished().orElse(""), caption.strip()));
        var selfReported = new ArrayList<String>();
        var suboptimal = new ArrayList<String>();
        shown.by(Column.ALGORITHM).forEach((algorithm, rows) -> {
            if (results.number(rows.rows()[0], Column.BOUND) > 1) {
                suboptimal.add(names.apply(algorithm));
            }
            if (results.sources().imported().contains(algorithm)
                    || results.text(rows.rows()[0], Column.STRATEGY).startsWith(ForeignRuns.PROGRAM)) {
                selfReported.add(names.apply(algorithm));
            } else if (results.sources().hasOwnHeuristic(algorithm)
                    && !results.compared().equals(Dimension.HEURISTIC)) {
                sentences.add(names.apply(algorithm) + " uses "
                        + Words.list(rows.by(Column.HEURISTIC).keySet()) + " throughout.");
            }
        });
        if (!selfReported.isEmpty()) {
            sentences.add(Words.list(selfReported) + (selfReported.size() == 1 ? " reports its" : " report their")
                    + " own times and counts.");
        }
        if (!suboptimal.isEmpty()) {
            sentences.add(Words.list(suboptimal) + " may return paths that are not optimal.");
        }
        if (cells().anyMatch(cell -> !cell.numbers.isEmpty() && cell.text.contains("†"))) {
            sentences.add("†One repeat: the interval leaves out the variation between runs.");
        }
        return new TextTable(
                id, label, title, Words.oneLine(String.join(" ", sentences)).strip(), header, blocks);
    }

    public Stream<TableCell> column(int at) {
        return blocks.stream().flatMap(block -> block.rows.stream()).map(row -> row.get(at));
    }

    /** Returns the upper row of the header, or nothing if no name spans columns. */
    public List<Span> spans() {
        var spans = new ArrayList<Span>();
        for (Heading heading : header) {
            boolean continues =
                    !spans.isEmpty() && spans.get(spans.size() - 1).name.equals(heading.group);
            spans.add(new Span(heading.group, continues ? spans.remove(spans.size() - 1).columns + 1 : 1));
        }
        return spans.size() == 1 ? List.of() : spans;
    }

    /** Returns the most characters in a column. */
    public int characters(int at) {
        return column(at)
                .mapToInt(cell -> cell.text.length())
                .reduce(header.get(at).name.length(), Math::max);
    }

    /**
     * Splits a table that is too wide into several, each with the column of names. The columns under one spanning name
     * stay together where they fit.
     */
    public List<TextTable> panels(IntToDoubleFunction width, double room) {
        double[] widths = IntStream.range(0, header.size()).mapToDouble(width).toArray();
        List<TextTable> panels = panels(widths, room);
        // The narrowest split into as many leaves no column alone at the end.
        for (int percent = 90; percent > 50 && panels.size() > 1; percent -= 10) {
            List<TextTable> narrower = panels(widths, room * percent / 100);
            panels = narrower.size() == panels.size() ? narrower : panels;
        }
        return panels;
    }

    private List<TextTable> panels(double[] widths, double room) {
        var panels = new ArrayList<TextTable>();
        int from = 1;
        do {
            int to = Math.min(from + 1, widths.length);
            while (to < widths.length
                    && widths[0] + Arrays.stream(widths, from, to + 1).sum() <= room) {
                to++;
            }
            int start = to;
            while (start < widths.length && start > from && startsNoGroup(start)) {
                start--;
            }
            int first = from;
            int end = start > from ? start : to;
            panels.add(with(pick(header, first, end), cells -> pick(cells, first, end)));
            from = end;
        } while (from < widths.length);
        return panels;
    }

    /** A ratio belongs with the mean before it. */
    private boolean startsNoGroup(int at) {
        Heading heading = header.get(at);
        return heading.group.isEmpty()
                ? heading.name.startsWith("Ratio")
                : heading.group.equals(header.get(at - 1).group);
    }

    /** Returns this table with the text of each number changed. */
    TextTable withNumbers(UnaryOperator<String> change) {
        return with(
                header,
                cells -> cells.stream()
                        .map(cell -> cell.numbers.isEmpty()
                                ? cell
                                : new TableCell(change.apply(cell.text), cell.bold, cell.numbers))
                        .toList());
    }

    private TextTable with(List<Heading> headings, UnaryOperator<List<TableCell>> change) {
        List<Block> changed = blocks.stream()
                .map(block -> new Block(
                        block.heading,
                        block.keys,
                        block.rows.stream().map(change).toList()))
                .toList();
        return new TextTable(id, label, title, caption, headings, changed);
    }

    private static <T> List<T> pick(List<T> all, int from, int to) {
        return Stream.concat(Stream.of(all.get(0)), all.subList(from, to).stream())
                .toList();
    }
}
