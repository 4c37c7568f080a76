package org.fringelab.report.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Numbers;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.TextTable.Block;
import org.fringelab.report.table.TextTable.Heading;
import org.fringelab.report.table.TextTable.TableCell;

/** Lays out a table that a config asks for, and says in it which queries each number rests on. */
final class Pivot {
    /** Far beyond any page. Such a table has its dimensions the wrong way round. */
    static final int MOST_COLUMNS = 200;

    /** Follows the number of an algorithm that left some of the cell's queries unanswered. A star would mean significance. */
    private static final String UNANSWERED = "‡";

    private final TableRows rows;
    private final Results results;

    /** The rows of each cell: by block, by the value down the side, and by column. */
    private final Map<List<String>, Map<String, Map<List<String>, Slice>>> cells;

    private final List<List<String>> columns;
    private final List<CellValues> measures = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final boolean singleQueries;

    /** Whether all the numbers of a line rest on the same count of queries, which then has a column. */
    private final boolean sharedCount;

    Pivot(Results given, TableRequest request, List<Metric> metrics) {
        rows = new TableRows(given, request);
        results = rows.results;
        cells = new TreeMap<>(rows.order(rows.blocks));
        var placed = new ArrayList<>(rows.blocks);
        placed.add(rows.side);
        placed.addAll(rows.top);
        int side = rows.blocks.size();
        var peers = new LinkedHashMap<List<String>, List<Slice>>();
        var columnKeys = new TreeSet<>(rows.order(rows.top));
        rows.shown.split(row -> rows.key(placed, row)).forEach((key, cell) -> {
            List<String> column = key.subList(side + 1, key.size());
            columnKeys.add(column);
            cells.computeIfAbsent(key.subList(0, side), unused -> new HashMap<>())
                    .computeIfAbsent(key.get(side), unused -> new HashMap<>())
                    .put(column, cell);
            List<String> group = IntStream.range(0, key.size())
                    .filter(at -> !placed.get(at).equals(results.compared()))
                    .mapToObj(key::get)
                    .toList();
            peers.computeIfAbsent(group, unused -> new ArrayList<>()).add(cell);
        });
        columns = List.copyOf(columnKeys);
        if (columns.size() > MOST_COLUMNS) {
            throw request.values()
                    .place(TableRequest.COLUMNS)
                    .error("this makes " + Numbers.count(columns.size(), "column") + ", and the most is " + MOST_COLUMNS
                            + "; put it under 'rows'");
        }

        for (Statistic statistic : request.values().get(TableRequest.STATISTIC)) {
            (statistic == Statistic.COVERAGE ? metrics.subList(0, 1) : metrics)
                    .forEach(metric -> measures.add(new CellValues(results, statistic, metric, peers.values())));
        }
        singleQueries = peers.values().stream().flatMap(List::stream).allMatch(cell -> cell.size() == 1);
        sharedCount = !singleQueries
                && cells.values().stream()
                        .flatMap(block -> block.values().stream())
                        .allMatch(line -> counts(line).size() <= 1)
                && measures.stream().anyMatch(measure -> measure.statistic != Statistic.COVERAGE);
    }

    /** A number rests on n of its cell's queries. */
    private record Count(int n, int queries) {}

    /** Returns the different counts behind the numbers of a line. */
    private Set<Count> counts(Map<List<String>, Slice> line) {
        return measures.stream()
                .filter(measure -> measure.statistic != Statistic.COVERAGE)
                .flatMap(measure -> line.values().stream()
                        .map(cell -> new Count(measure.entry(cell).n(), cell.size())))
                .filter(count -> count.n > 0)
                .collect(Collectors.toSet());
    }

    TextTable table() {
        TableRequest request = rows.request;
        var blocks = new ArrayList<Block>();
        cells.forEach((key, lines) -> {
            var keys = new LinkedHashMap<String, String>();
            IntStream.range(0, key.size())
                    .forEach(at -> keys.put(
                            title(rows.blocks.get(at)),
                            key.get(at).isEmpty() ? "" : rows.level(rows.blocks.get(at), key.get(at))));
            blocks.add(new Block(
                    cells.size() == 1 ? "" : phrases(rows.blocks, key),
                    keys,
                    lines.entrySet().stream()
                            .sorted(Map.Entry.comparingByKey(
                                    Comparator.comparing(List::of, rows.order(List.of(rows.side)))))
                            .map(line -> line(line.getKey(), line.getValue()))
                            .toList()));
        });
        String by = Words.list(Stream.concat(Stream.of(rows.side), rows.top.stream())
                .map(each -> StringUtils.uncapitalize(title(each)))
                .toList());
        List<String> what = measures.stream()
                .map(measure -> StringUtils.uncapitalize(title(measure)))
                .toList();
        String title = StringUtils.capitalize(what.size() > 2 ? "results" : Words.list(what)) + " by " + by;
        String setting = cells.size() == 1
                ? phrases(rows.blocks, cells.keySet().iterator().next())
                : "";
        String caption = request.values()
                .find(TableRequest.CAPTION)
                .map(String::strip)
                .orElse(title + (setting.isEmpty() ? "." : " (" + setting + ")."));
        List<String> drifting = results.byAlgorithm().axes().stream()
                .filter(axis -> !axis.equals(rows.side) && !rows.blocks.contains(axis) && !rows.top.contains(axis))
                .filter(axis -> axis.split(results, rows.shown).keySet().stream()
                                .filter(axis::applies)
                                .count()
                        > 1)
                .map(axis -> StringUtils.uncapitalize(title(axis)))
                .toList();
        if (!drifting.isEmpty()) {
            notes.add("This changes too: " + Words.list(drifting) + ".");
        }
        if (results.timedBatches().size() + results.imports().size() > 1
                && measures.stream()
                        .anyMatch(measure -> measure.metric.isTime() && measure.statistic != Statistic.COVERAGE)) {
            notes.add("The times come from separate runs.");
        }
        return new TextTable(
                        request.name(),
                        request.values().find(TableRequest.LABEL).orElse(""),
                        Words.oneLine(title),
                        caption + " " + String.join(" ", notes),
                        header(),
                        blocks)
                .annotated(results, rows.shown, label -> rows.level(Dimension.ALGORITHM, label));
    }

    private String title(Dimension dimension) {
        return rows.request.call(dimension.name(), dimension.title());
    }

    /** Returns a heading such as {@code Mean search time}. */
    private String title(CellValues measure) {
        return measure.statistic.title(
                rows.request.call(measure.metric.key(), measure.metric.noun()),
                rows.request.call(results.baseline(), results.name(results.baseline())));
    }

    private String phrases(List<Dimension> dimensions, List<String> values) {
        return Words.oneLine(IntStream.range(0, values.size())
                .mapToObj(at -> rows.phrase(dimensions.get(at), values.get(at)))
                .filter(phrase -> !phrase.isEmpty())
                .collect(Collectors.joining(", ")));
    }

    private List<Heading> header() {
        var header = new ArrayList<>(List.of(new Heading(Words.oneLine(title(rows.side)))));
        measures.forEach(measure -> columns.forEach(column -> header.add(heading(measure, column))));
        if (sharedCount) {
            header.add(new Heading("n"));
        }
        return header;
    }

    private Heading heading(CellValues measure, List<String> column) {
        String title = Words.oneLine(measure.unit.heading(title(measure)));
        int last = column.size() - 1;
        if (last < 0) {
            return new Heading(title);
        }
        String outer = phrases(rows.top, column.subList(0, last));
        String group = outer.isEmpty() ? title : outer + ": " + StringUtils.uncapitalize(title);
        // No title stands above the columns, so a bare number would not say what it is.
        String value = column.get(last);
        String name = Words.oneLine(
                Double.isNaN(Dimension.number(value))
                        ? rows.level(rows.top.get(last), value)
                        : rows.phrase(rows.top.get(last), value));
        boolean oneGroup = measures.size() == 1
                && columns.stream().allMatch(other -> other.subList(0, last).equals(column.subList(0, last)));
        return new Heading(group, name, oneGroup ? measure.unit.heading(name) : group + ": " + name);
    }

    private List<TableCell> line(String name, Map<List<String>, Slice> line) {
        var shown = new ArrayList<>(List.of(TableCell.name(rows.level(rows.side, name))));
        for (CellValues measure : measures) {
            columns.forEach(
                    column -> shown.add(line.containsKey(column) ? cell(measure, line.get(column)) : TableCell.EMPTY));
        }
        if (sharedCount) {
            shown.add(counts(line).stream()
                    .findFirst()
                    .map(count -> count(count.n, count.queries))
                    .orElse(TableCell.NONE));
        }
        return shown;
    }

    private TableCell count(int n, int queries) {
        if (n < queries) {
            notes.add("n: the queries that " + who() + " solved.");
        }
        return TableCell.whole(n).and(n < queries ? "/" + Numbers.whole(queries) : "", " of", queries);
    }

    private TableCell cell(CellValues measure, Slice its) {
        CellValues.CountedCell entry = measure.entry(its);
        TableCell cell = entry.cell();
        if (measure.statistic == Statistic.COVERAGE) {
            return cell;
        }
        if (cell.text().contains("[")) {
            notes.add("Geometric means of ratios, with 95% intervals.");
        }
        if (its.coverage().answered() < its.size()) {
            notes.add(UNANSWERED + (singleQueries ? "Unanswered." : "Left some unanswered."));
            cell = new TableCell(cell.text() + UNANSWERED, false, cell.numbers());
        }
        if (sharedCount || singleQueries) {
            return cell;
        }
        boolean fewer = entry.n() > 0 && entry.n() < its.size();
        if (fewer) {
            notes.add("In parentheses: the queries that " + who() + " solved, if not every one.");
        }
        return cell.and(fewer ? " (" + Numbers.whole(entry.n()) + ")" : "", " n", entry.n());
    }

    /** Says whose solved queries a number rests on. */
    private String who() {
        List<Boolean> ratios = measures.stream()
                .map(measure -> measure.statistic)
                .filter(each -> each != Statistic.COVERAGE)
                .map(Statistic::isRatio)
                .distinct()
                .toList();
        return ratios.size() > 1 ? "all (for a ratio, both)" : ratios.get(0) ? "both" : "all";
    }
}
