package org.fringelab.analysis;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.load.Cases;
import org.fringelab.analysis.load.Measurements;
import org.fringelab.analysis.load.Sources;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;

/**
 * What is compared, and which rows pair in that comparison.
 *
 * @param axes the dimensions in which two rows must agree, besides their query
 * @param names each compared value's name for readers, in order
 */
record Pairing(Dimension compared, List<Dimension> axes, IntList rows, Cases cases, Map<String, String> names) {
    static Pairing ofAlgorithms(Sources sources) {
        Measurements all = sources.measurements();
        return new Pairing(
                Dimension.ALGORITHM,
                all.axes(),
                IntArrayList.toList(IntStream.range(0, all.size())),
                all.cases(),
                sources.names());
    }

    static Pairing of(Results base, Slice slice, Dimension compared) {
        var names = new LinkedHashMap<String, String>();
        if (compared.equals(Dimension.ALGORITHM)) {
            slice.algorithms().forEach(label -> names.put(label, base.name(label)));
            return new Pairing(compared, base.axes(), IntList.of(slice.rows()), base.cases(), names);
        }
        if (!compared.isOption() && !base.axes().contains(compared)) {
            throw new InputException(
                    "the values of '" + compared
                            + "' cannot be compared on the same queries; compare the algorithm, the heuristic, an axis or an option");
        }
        // An algorithm with its own heuristic stands under each of the others, but ran once, and counts under its own.
        boolean heuristics = compared.equals(Dimension.HEURISTIC);
        IntPredicate own = row -> heuristics && base.sources().hasOwnHeuristic(base.label(row));
        IntFunction<String> value = row -> own.test(row) ? base.text(row, Column.HEURISTIC) : compared.value(base, row);
        Slice rows = slice.where(row -> compared.applies(value.apply(row)));
        var kept = new IntArrayList();
        List<Dimension> axes = axes(base, rows, compared);
        var cases = new Cases();
        var settings = new HashMap<List<String>, Setting>();
        for (int row : rows.rows()) {
            Setting setting = settings.computeIfAbsent(
                    axes.stream().map(axis -> axis.value(base, row)).toList(),
                    values -> Setting.of(axes, values, base::name));
            int holder = cases.claim(row, base.measurements().query(row), setting, value.apply(row));
            if (holder == row) {
                kept.add(row);
            } else if (!own.test(row)) {
                throw new InputException(base.label(holder) + " and " + base.label(row)
                        + " have the same options; keep one of them to compare by '" + compared + "'");
            }
        }
        for (Slice part : List.of(rows.where(own.negate()), rows.where(own))) {
            part.split(value, compared.order(base)).keySet().forEach(each -> names.put(each, name(compared, each)));
        }
        return new Pairing(compared, axes, kept, cases, names);
    }

    private static String name(Dimension compared, String value) {
        String phrase = compared.equals(Dimension.HEURISTIC) ? value : compared.phrase(value);
        return phrase.isEmpty() ? StringUtils.uncapitalize(compared.title()) + ": " + compared.level(value) : phrase;
    }

    private static List<Dimension> axes(Results base, Slice rows, Dimension compared) {
        var axes = new ArrayList<>(base.axes());
        if (compared.isOption()) {
            axes.add(0, Dimension.STRATEGY);
            rows.algorithms().stream()
                    .flatMap(label -> Dimension.options(base, rows.of(label).rows()[0]).keySet().stream())
                    .distinct()
                    .map(Dimension::option)
                    .filter(option -> option.split(base, rows).size() > 1)
                    .forEach(axes::add);
        } else {
            // A later axis may only follow the compared one, as the default heuristic follows the connectivity.
            Collection<Slice> sides = compared.split(base, rows).values();
            axes.subList(axes.indexOf(compared), axes.size())
                    .removeIf(axis -> axis.split(base, rows).size() > 1
                            && sides.stream()
                                    .allMatch(side -> axis.split(base, side).size() == 1));
            axes.add(0, Dimension.ALGORITHM);
        }
        axes.remove(compared);
        return List.copyOf(axes);
    }
}
