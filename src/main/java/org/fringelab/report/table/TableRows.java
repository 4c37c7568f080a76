package org.fringelab.report.table;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.analysis.CostBins;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.YamlNode;

/**
 * A request applied to results: the rows that it selects, what is compared, and where each dimension goes. What varies
 * and is neither down the side nor along the top gets blocks of its own, so that no cell pools two settings.
 */
final class TableRows {
    final TableRequest request;

    /** The results, with the table's own choice of what is compared and of the baseline. */
    final Results results;

    /** The rows to show. The baseline's need not be among them. */
    final Slice shown;

    /** The dimensions that head the blocks: those that were not placed, and then all but the last of the rows'. */
    final List<Dimension> blocks;

    final Dimension side;
    final List<Dimension> top;

    private final Map<Dimension, List<String>> listed = new HashMap<>();

    TableRows(Results given, TableRequest request) {
        this.request = request;
        Results base = given.byAlgorithm();

        List<String> picked = request.algorithms();
        Slice valid = base.all().valid();
        Map<Dimension, List<YamlNode>> where = request.where(request.bins(most -> CostBins.of(base, valid, most)));
        listed.put(Dimension.ALGORITHM, picked);
        where.forEach((dimension, values) ->
                listed.put(dimension, values.stream().map(YamlNode::text).toList()));
        Slice kept = filter(valid, where).where(row -> picked.isEmpty() || picked.contains(base.label(row)));
        if (kept.size() == 0) {
            throw request.values().whole().error("no row of the results has all that this table asks for");
        }
        Dimension bins = request.bins(most -> CostBins.of(base, kept, most));
        var rows = new ArrayList<>(request.dimensions(TableRequest.ROWS, bins));
        var columns = new ArrayList<>(request.dimensions(TableRequest.COLUMNS, bins));
        Dimension compared =
                compared(given, Stream.of(rows, columns).flatMap(List::stream).toList());
        if (rows.isEmpty()) {
            rows.add(
                    columns.contains(compared) || !request.values().has(TableRequest.COLUMNS)
                            ? Dimension.SET
                            : compared);
        }
        if (!request.values().has(TableRequest.COLUMNS) && !rows.contains(compared)) {
            columns.add(compared);
        }
        // A ratio needs the baseline's rows, whether or not they are shown.
        boolean filtered = where.remove(compared) != null;
        Slice paired = filter(valid, where)
                .where(row ->
                        compared.equals(Dimension.ALGORITHM) || picked.isEmpty() || picked.contains(base.label(row)));
        String baseline = request.baseline()
                .map(YamlNode::text)
                .orElse(
                        compared.equals(given.compared()) && given.algorithms().contains(given.baseline())
                                ? given.baseline()
                                : null);
        results = request.values().place(TableRequest.BASELINE).withLine(() -> paired.comparing(compared, baseline));
        int[] keptRows = kept.rows();
        // An algorithm with its own heuristic passed the filter under another one.
        shown = results.all()
                .where(row -> Arrays.binarySearch(keptRows, row) >= 0
                        && (!filtered || compared.value(results, row).equals(compared.value(base, row))));
        listed.putIfAbsent(compared, results.algorithms());
        blocks = unplaced(Stream.of(rows, columns).flatMap(List::stream).toList());
        side = rows.remove(rows.size() - 1);
        blocks.addAll(rows);
        top = columns;
    }

    private static Slice filter(Slice rows, Map<Dimension, List<YamlNode>> where) {
        Slice kept = rows;
        for (var filter : where.entrySet()) {
            kept = kept.where(filter.getKey(), filter.getValue());
        }
        return kept;
    }

    /** That is the baseline's dimension; or else the config's choice, unless the table shows only others. */
    private Dimension compared(Results given, List<Dimension> placed) {
        Results base = given.byAlgorithm();
        List<Dimension> comparable = Lists.reverse(placed).stream()
                .filter(each -> each.equals(Dimension.ALGORITHM)
                        || each.isOption()
                        || (base.axes().contains(each) && !each.equals(Dimension.DOMAIN)))
                .toList();
        boolean replaced = given.compared().equals(Dimension.ALGORITHM)
                && placed.stream().anyMatch(Dimension::tellsAlgorithmsApart);
        boolean goesOnTop = !request.values().has(TableRequest.COLUMNS)
                && given.algorithms().size() > 1
                && !replaced;
        boolean usual = goesOnTop || comparable.contains(given.compared());
        return request.baselineDimension()
                .or(() -> request.baseline()
                        .flatMap(typed -> Stream.concat(
                                        comparable.stream(), Stream.of(Dimension.ALGORITHM, given.compared()))
                                .filter(each -> each.split(base, base.all()).keySet().stream()
                                        .anyMatch(value -> typed.text().equalsIgnoreCase(value)
                                                || typed.text().equalsIgnoreCase(base.name(value))))
                                .findFirst()))
                .orElse(usual || comparable.isEmpty() ? given.compared() : comparable.get(0));
    }

    /** An axis that only follows an earlier one in the table, as the heuristic follows the connectivity, needs no blocks. */
    private List<Dimension> unplaced(List<Dimension> placed) {
        var all = new ArrayList<>(results.axes());
        all.add(results.compared());
        var hidden = new ArrayList<>(all);
        hidden.removeAll(placed);
        Slice examples = examples();
        int kinds = examples.split(row -> key(all, row)).size();
        for (Dimension axis : Lists.reverse(List.copyOf(hidden))) {
            boolean follows = axis.equals(Dimension.ALGORITHM)
                    ? placed.stream().anyMatch(Dimension::tellsAlgorithmsApart)
                    : !Collections.disjoint(
                            placed,
                            all.subList(0, all.indexOf(axis)).stream()
                                    .filter(each -> !each.tellsAlgorithmsApart())
                                    .toList());
            List<Dimension> rest = Stream.concat(
                            hidden.stream().filter(each -> !each.equals(axis)),
                            placed.stream().filter(each -> all.contains(each) || each.tellsAlgorithmsApart()))
                    .toList();
            if (follows
                    && axis.split(results, examples).size() > 1
                    && examples.split(row -> key(rest, row)).size() >= kinds) {
                hidden.remove(axis);
            }
        }
        return hidden;
    }

    /** Returns one row for each setting and compared value. */
    private Slice examples() {
        var seen = new HashSet<List<Object>>();
        return shown.where(row -> seen.add(List.of(results.setting(row), results.label(row))));
    }

    List<String> key(List<Dimension> dimensions, int row) {
        return dimensions.stream()
                .map(dimension -> dimension.value(results, row))
                .toList();
    }

    /** Returns the order of keys. Values that the request lists come as it lists them. */
    Comparator<List<String>> order(List<Dimension> dimensions) {
        Comparator<List<String>> order = Comparator.comparingInt(List::size);
        for (int at = 0; at < dimensions.size(); at++) {
            int place = at;
            Dimension dimension = dimensions.get(at);
            order = order.thenComparing(
                    key -> key.get(place),
                    Comparator.<String>comparingInt(listed.getOrDefault(dimension, List.of())::indexOf)
                            .thenComparing(dimension.order(results)));
        }
        return order;
    }

    /** Returns a value as it stands under its dimension's title. A heuristic is spelt as in the config. */
    String level(Dimension dimension, String value) {
        return call(
                dimension,
                value,
                dimension.equals(Dimension.HEURISTIC) && !value.isEmpty() ? value : dimension.level(value));
    }

    /** Returns a value as it stands alone. It may be empty. */
    String phrase(Dimension dimension, String value) {
        return call(dimension, value, dimension.phrase(value));
    }

    private String call(Dimension dimension, String value, String usual) {
        return request.call(
                value,
                dimension.equals(Dimension.ALGORITHM) ? results.byAlgorithm().name(value) : usual);
    }
}
