package org.fringelab.report.figure.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.io.Numbers;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Scale;

/** Collects a panel's marks, and the plotted numbers for the figure's CSV file. */
final class PanelBuilder {
    private static final MathContext DIGITS = new MathContext(10);

    private final PanelRows group;
    private final List<Mark> marks = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();
    private final IntSummaryStatistics counts = new IntSummaryStatistics();

    PanelBuilder(PanelRows group, Mark... first) {
        this.group = group;
        add(first);
    }

    void add(Mark... more) {
        marks.addAll(List.of(more));
    }

    /** Adds a row of the CSV file, whose numbers rest on n queries. */
    void row(int n, Object... cells) {
        rows.add(cells(group.label(), Arrays.asList(cells)));
        if (n > 0) {
            counts.accept(n);
        }
    }

    /** Returns the panel, headed by its title and by n, or the range of n. */
    Panel build(Scale x, Scale y) {
        String n = "n\u00a0=\u00a0" + (counts.getMin() < counts.getMax() ? Numbers.whole(counts.getMin()) + "–" : "")
                + Numbers.whole(Math.max(0, counts.getMax()));
        return new Panel(
                group.title().isEmpty() ? n : group.title() + " (" + n + ")", group.domain(), x, y, marks, rows);
    }

    /** Spells a row of cells, with lists spliced in. */
    static List<String> cells(Object... cells) {
        return Arrays.stream(cells)
                .flatMap(cell -> cell instanceof Collection<?> many
                        ? cells(many.toArray()).stream()
                        : Stream.of(cell instanceof Double number ? Numbers.cell(rounded(number)) : cell.toString()))
                .toList();
    }

    /** Drops the digits that are only the noise of arithmetic. */
    static double rounded(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).round(DIGITS).doubleValue()
                : number;
    }
}
