package org.fringelab.report.figure.plot;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Table;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Numbers;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.request.FigureKeys;

/** The ratio or the median over two swept dimensions. Each cell shows its number, so no colour bar is needed. */
final class HeatMap {
    private static final int MOST_COLUMNS = 8;
    private static final int MOST_ROWS = 18;

    private record Square(String label, Estimate estimate) {
        static final Square EMPTY = new Square("", Estimate.median(new double[0]));

        String text() {
            return Double.isInfinite(estimate.value())
                    ? "∞"
                    : Numbers.number(estimate.value())
                            + (estimate.isDrawn() && estimate.isPartial() ? Mark.PARTIAL : "");
        }
    }

    private record Grid(PanelRows group, Table<String, String, Square> cells) {
        Square at(String x, String y) {
            return cells.row(x).getOrDefault(y, Square.EMPTY);
        }
    }

    private final FigureData data;
    private final Dimension across;
    private final Dimension down;

    HeatMap(FigureData data) {
        this.data = data;
        across = data.request.dimension(FigureKeys.X).orElseThrow();
        down = data.request.dimension(FigureKeys.Y).orElseThrow();
    }

    Plot plot() {
        List<AlgorithmGroup> allSeries = AlgorithmGroup.of(data, List.of(across, down));
        var grids = new ArrayList<Grid>();
        List<PanelRows> groups = PanelRows.of(data, across, down);
        for (PanelRows group : groups) {
            for (AlgorithmGroup series : allSeries) {
                PanelRows titled = series.style().name().isEmpty()
                        ? group
                        : group.titled(series.style().name(), groups.size() > 1);
                grids.add(new Grid(titled, cells(group, series)));
            }
        }
        DoubleSummaryStatistics range = grids.stream()
                .flatMap(grid -> grid.cells.values().stream())
                .mapToDouble(cell -> shade(cell.estimate.value()))
                .filter(Double::isFinite)
                .summaryStatistics();
        for (Grid grid : grids) {
            for (List<String> ys : Lists.partition(levels(grid, down, grid.cells.columnKeySet()), MOST_ROWS)) {
                for (List<String> xs : Lists.partition(levels(grid, across, grid.cells.rowKeySet()), MOST_COLUMNS)) {
                    panel(grid, xs, ys, range);
                }
            }
        }
        String what =
                data.relative ? Estimate.ratioTitle(data) : "Median " + StringUtils.uncapitalize(data.measure.title());
        data.notes.add("Cells: " + StringUtils.uncapitalize(what) + ".");
        return data.plot(
                title(across),
                title(down),
                Mark.PARTIAL + (data.relative ? " Unsolved queries left out." : " Some unsolved."),
                what + ". "
                        + (data.relative
                                ? "Each cell is " + Estimate.ratioRule(data)
                                        + "; a dagger marks one that leaves out unsolved queries."
                                : "Each cell rests on n queries. " + Estimate.MEDIAN_RULE)
                        + " Darker is larger, and a dash means no result.",
                List.of(across.name(), down.name(), "label", Estimate.columns(data)));
    }

    private String title(Dimension dimension) {
        return dimension.equals(data.results.compared()) ? "" : dimension.title();
    }

    private Table<String, String, Square> cells(PanelRows group, AlgorithmGroup series) {
        Table<String, String, Square> cells = HashBasedTable.create();
        across.split(data.results, group.rows()).forEach((x, column) -> {
            for (Map.Entry<String, Slice> part :
                    down.split(data.results, column).entrySet()) {
                for (String label : series.in(part.getValue())) {
                    cells.put(x, part.getKey(), new Square(label, Estimate.of(data, part.getValue(), label)));
                }
            }
        });
        return cells;
    }

    private List<String> levels(Grid grid, Dimension dimension, Set<String> present) {
        Collection<String> ordered = dimension.equals(data.results.compared())
                ? data.algorithms
                : dimension.split(data.results, grid.group.rows()).keySet();
        return ordered.stream().filter(present::contains).toList();
    }

    private void panel(Grid grid, List<String> xs, List<String> ys, DoubleSummaryStatistics range) {
        List<String> texts = xs.stream()
                .flatMap(x -> ys.stream().map(y -> grid.at(x, y).text()))
                .toList();
        double room = data.request.typeface().widest(texts) + 4;
        Panel panel = data.panel(grid.group, data.levels(across, xs, room), data.levels(down, ys, 16));
        for (String y : ys) {
            for (String x : xs) {
                Square cell = grid.at(x, y);
                panel.add(Mark.cell(xs.indexOf(x), ys.indexOf(y), colour(cell.estimate.value(), range), cell.text()));
                if (grid.cells.contains(x, y)) {
                    panel.row(cell.estimate.n(), x, y, cell.label, cell.estimate.cells());
                }
            }
        }
    }

    private double shade(double value) {
        return data.scale().equals(Scale.LOG) ? Math.log(value) : value;
    }

    private Color colour(double value, DoubleSummaryStatistics range) {
        // A narrow range stays near the middle colour, so that noise does not look like a pattern.
        double least = data.scale().equals(Scale.LOG) ? Math.log(2) : Math.max(Double.MIN_NORMAL, range.getMax() / 2);
        double span = Math.max(least, range.getMax() - range.getMin());
        double middle = (range.getMin() + range.getMax()) / 2;
        return Double.isFinite(value)
                ? Palette.behindText(0.5 + (shade(value) - middle) / span)
                : Double.isNaN(value) ? Color.WHITE : Palette.FAINT;
    }
}
