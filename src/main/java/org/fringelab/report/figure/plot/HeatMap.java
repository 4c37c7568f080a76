package org.fringelab.report.figure.plot;

import com.google.common.collect.Lists;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Numbers;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.report.figure.request.FigureKeys;

/** The ratio or the median over two swept dimensions. Each cell shows its number, so no colour bar is needed. */
final class HeatMap {
    private static final int MOST_COLUMNS = 8;
    private static final int MOST_ROWS = 18;

    private record Cell(String x, String y, String label, Estimate estimate) {}

    private record Grid(PanelRows group, List<Cell> cells) {}

    private final FigureData data;
    private final Dimension across;
    private final Dimension down;
    private final boolean relative;

    private HeatMap(FigureData data) {
        this.data = data;
        across = data.request.dimension(FigureKeys.X).orElseThrow();
        down = data.request.dimension(FigureKeys.Y).orElseThrow();
        relative = data.relative;
    }

    static Plot plot(FigureData data) {
        return new HeatMap(data).plot();
    }

    private Plot plot() {
        List<Dimension> axes = List.of(across, down);
        List<String> rivals = relative ? data.rivals() : data.algorithms;
        List<AlgorithmGroup> allSeries = axes.contains(data.results.compared())
                ? List.of(new AlgorithmGroup(SeriesStyle.NEUTRAL.named(""), rivals))
                : AlgorithmGroup.of(data, across.isOption() || down.isOption() ? data.algorithms : rivals, axes);
        var grids = new ArrayList<Grid>();
        List<PanelRows> groups = PanelRows.of(data, axes);
        for (PanelRows group : groups) {
            for (AlgorithmGroup series : allSeries) {
                PanelRows titled = series.style().name().isEmpty()
                        ? group
                        : group.titled(series.style().name(), groups.size() > 1);
                grids.add(new Grid(titled, cells(group, series)));
            }
        }
        DoubleSummaryStatistics range = grids.stream()
                .flatMap(grid -> grid.cells.stream())
                .mapToDouble(cell -> shade(cell.estimate.value()))
                .filter(Double::isFinite)
                .summaryStatistics();
        String what = relative ? Estimate.ratioTitle(data) : "Median " + StringUtils.uncapitalize(data.measure.title());
        return new Plot(
                        title(across),
                        title(down),
                        Mark.PARTIAL + (relative ? " Unsolved queries left out." : " Some unsolved."),
                        what + ". "
                                + (relative
                                        ? "Each cell is " + Estimate.ratioRule(data)
                                                + "; a dagger marks one that leaves out unsolved queries."
                                        : "Each cell rests on n queries. " + Estimate.MEDIAN_RULE)
                                + " Darker is larger, and a dash means no result.",
                        Cells.row("panel", across.name(), down.name(), "label", Estimate.columns(data)),
                        grids.stream()
                                .flatMap(grid -> panels(grid, range).stream())
                                .toList())
                .noted("Cells: " + StringUtils.uncapitalize(what) + ".");
    }

    private String title(Dimension dimension) {
        return dimension.equals(data.results.compared()) ? "" : dimension.title();
    }

    private List<Cell> cells(PanelRows group, AlgorithmGroup series) {
        var cells = new ArrayList<Cell>();
        across.split(data.results, group.rows()).forEach((x, column) -> {
            for (Map.Entry<String, Slice> part :
                    down.split(data.results, column).entrySet()) {
                part.getValue().algorithms().stream()
                        .filter(series.labels()::contains)
                        .forEach(label -> cells.add(
                                new Cell(x, part.getKey(), label, Estimate.of(data, part.getValue(), label))));
            }
        });
        return cells;
    }

    private List<Panel> panels(Grid grid, DoubleSummaryStatistics range) {
        var panels = new ArrayList<Panel>();
        for (List<String> ys : Lists.partition(levels(grid, down, Cell::y), MOST_ROWS)) {
            for (List<String> xs : Lists.partition(levels(grid, across, Cell::x), MOST_COLUMNS)) {
                panels.add(panel(grid, xs, ys, range));
            }
        }
        return panels;
    }

    private List<String> levels(Grid grid, Dimension dimension, Function<Cell, String> value) {
        Collection<String> ordered = dimension.equals(data.results.compared())
                ? data.algorithms
                : dimension.split(data.results, grid.group.rows()).keySet();
        return ordered.stream()
                .filter(grid.cells.stream().map(value).toList()::contains)
                .toList();
    }

    private Panel panel(Grid grid, List<String> xs, List<String> ys, DoubleSummaryStatistics range) {
        var marks = new ArrayList<Mark>();
        var rows = new ArrayList<List<String>>();
        var counts = new ArrayList<Integer>();
        for (String y : ys) {
            for (String x : xs) {
                Mark mark = Mark.cell(xs.indexOf(x), ys.indexOf(y), Color.WHITE, "–");
                for (Cell cell : grid.cells) {
                    if (cell.x.equals(x) && cell.y.equals(y)) {
                        Estimate estimate = cell.estimate;
                        if (estimate.isDrawn()) {
                            mark = Mark.cell(xs.indexOf(x), ys.indexOf(y), colour(estimate, range), text(estimate));
                        }
                        counts.add(estimate.n());
                        rows.add(Cells.row(grid.group.label(), x, y, cell.label, estimate.cells()));
                    }
                }
                marks.add(mark);
            }
        }
        double room =
                data.request.typeface().widest(marks.stream().map(Mark::text).toList()) + 4;
        return new Panel(grid.group.heading(counts), "", scale(across, xs, room), scale(down, ys, 16), marks, rows);
    }

    private Scale scale(Dimension dimension, List<String> values, double room) {
        return Scale.of(
                values.stream().map(value -> data.level(dimension, value)).toList(), room);
    }

    private double shade(double value) {
        return data.scale().equals(Scale.LOG) ? Math.log(value) : value;
    }

    private Color colour(Estimate estimate, DoubleSummaryStatistics range) {
        // A narrow range stays near the middle colour, so that noise does not style like a pattern.
        double least = data.scale().equals(Scale.LOG) ? Math.log(2) : Math.max(Double.MIN_NORMAL, range.getMax() / 2);
        double span = Math.max(least, range.getMax() - range.getMin());
        double middle = (range.getMin() + range.getMax()) / 2;
        return Double.isFinite(estimate.value())
                ? Palette.behindText(0.5 + (shade(estimate.value()) - middle) / span)
                : Palette.FAINT;
    }

    private static String text(Estimate estimate) {
        return Double.isInfinite(estimate.value())
                ? "∞"
                : Numbers.number(estimate.value()) + (estimate.isPartial() ? Mark.PARTIAL : "");
    }
}
