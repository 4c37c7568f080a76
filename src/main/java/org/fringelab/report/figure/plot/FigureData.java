package org.fringelab.report.figure.plot;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Pairs;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.report.figure.request.FigureKeys;
import org.fringelab.report.figure.request.FigureKind;
import org.fringelab.report.figure.request.FigureRequest;
import org.fringelab.report.figure.request.Relative;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;

/**
 * A request applied to results: the rows, metric and names of one figure. It collects the panels and the caption's
 * remarks. Where the figure compares another dimension, its values take the place of the algorithms throughout this
 * package.
 */
public final class FigureData {
    final Results results;
    final FigureRequest request;
    final Slice rows;
    final List<String> algorithms;
    final String baseline;
    final Measure measure;

    /** All that the figure measures: its metric, after the one along the x axis if it is a Pareto figure. */
    final List<Measure> measures;

    /** Whether the figure holds values against the baseline's, and does not show them as they stand. */
    final boolean relative;

    /** Whether it shows baseline over algorithm, which is the inverse of the tables' ratio. */
    final boolean speedup;

    /** The most groups of rows that get panels. */
    final int mostGroups;

    /** Sentences that stand under the panels. */
    final List<String> notes = new ArrayList<>();

    private final Map<String, SeriesStyle> styles;
    private final List<Panel> panels = new ArrayList<>();
    private final Set<String> remarks = new LinkedHashSet<>();
    private final Map<String, String> names;

    private FigureData(Results given, FigureRequest request, int mostGroups) {
        this.request = request;
        // An anytime figure gives each setting a row of panels, where others have three settings in a row.
        this.mostGroups = request.kind() == FigureKind.ANYTIME ? mostGroups / 3 : mostGroups;
        names = request.find(FigureKeys.NAMES).orElse(Map.of());
        List<String> picked = request.algorithms(properNames(given.byAlgorithm()));
        results = comparison(given, picked);
        boolean ordered = !picked.isEmpty() && results.compared().equals(Dimension.ALGORITHM);
        boolean pair = request.kind() == FigureKind.SCATTER
                && ordered
                && picked.size() == 2
                && !picked.contains(results.baseline());
        baseline = request.find(FigureKeys.BASELINE)
                .map(node -> FigureRequest.label(node, results.compared(), properNames(results)))
                .orElse(pair ? picked.get(0) : results.baseline());
        Slice kept = requestedRows();
        rows = ordered ? kept.where(row -> picked.contains(results.label(row))) : kept;
        algorithms =
                ordered ? picked.stream().filter(rows.algorithms()::contains).toList() : rows.algorithms();
        if (rows.size() == 0) {
            throw request.error(FigureKeys.ALGORITHMS, "these algorithms have no rows in this figure");
        }
        styles = SeriesStyle.assign(results.algorithms(), algorithms);
        Relative form = request.find(FigureKeys.RELATIVE)
                .orElse(
                        switch (request.kind()) {
                            case SPEEDUP -> Relative.SPEEDUP;
                            case RATIO, SCATTER -> Relative.RATIO;
                            case HEATMAP -> algorithms.equals(List.of(baseline)) ? Relative.NO : Relative.RATIO;
                            case CURVE, CACTUS, PROFILE, BOX, ANYTIME, PARETO, PARAMETER -> Relative.NO;
                        });
        relative = form != Relative.NO;
        speedup = form == Relative.SPEEDUP;
        boolean pareto = request.kind() == FigureKind.PARETO;
        measure = measure(
                pareto ? FigureKeys.Y : FigureKeys.METRIC,
                () -> ComparableTimes.usualMetric(results, rows, baseline, relative));
        measures = pareto ? List.of(measure(FigureKeys.X, () -> Metric.MEMORY_BYTES), measure) : List.of(measure);
    }

    private static Map<String, String> properNames(Results results) {
        return Maps.toMap(results.algorithms(), results::name);
    }

    /** Returns the results with what the entry compares in the place of the algorithms. */
    private Results comparison(Results given, List<String> picked) {
        Results plain = given.byAlgorithm();
        Dimension compared = request.compared(given.compared(), properNames(plain));
        if (compared.equals(Dimension.ALGORITHM)) {
            return plain;
        }
        Slice kept = given.compared().equals(compared) ? given.all() : plain.all();
        try {
            return kept.where(row -> picked.isEmpty() || picked.contains(plain.label(row)))
                    .comparing(compared, null);
        } catch (InputException e) {
            throw request.error(FigureKeys.COMPARE, String.valueOf(e.getMessage()));
        }
    }

    /** Works out what an entry's figure shows, with panels for at most so many groups of rows. */
    public static Plot plot(Results results, FigureRequest request, int mostGroups) {
        var data = new FigureData(results, request, mostGroups);
        return switch (request.kind()) {
            case CURVE -> new CurvePlot(data).plot();
            case RATIO, SPEEDUP -> new RatioPlot(data).plot();
            case SCATTER -> new ScatterPlot(data).plot();
            case CACTUS -> new CactusPlot(data).plot();
            case PROFILE -> new ProfilePlot(data).plot();
            case BOX -> new BoxPlot(data).plot();
            case ANYTIME -> new AnytimePlot(data).plot();
            case PARETO -> new ParetoPlot(data).plot();
            case HEATMAP -> new HeatMap(data).plot();
            case PARAMETER -> new ParameterPlot(data).plot();
        };
    }

    /** Starts the figure's next panel. */
    Panel panel(PanelRows group, Scale x, Scale y) {
        var panel = new Panel(group.title(), group.label(), results.unfinished(), group.domain(), x, y);
        panels.add(panel);
        return panel;
    }

    /** Completes a plot with the entry's own words, the legend, and the panels and remarks that were made so far. */
    Plot plot(String xTitle, String yTitle, String partial, String caption, List<?> columns) {
        results.unfinished().ifPresent(notes::add);
        return new Plot(
                usualName(),
                request.find(FigureKeys.X_LABEL).orElse(xTitle),
                request.find(FigureKeys.Y_LABEL).orElse(yTitle),
                partial,
                notes,
                caption(caption),
                Panel.cells("panel", columns, results.unfinished().isPresent() ? List.of("unfinished") : List.of()),
                legend(),
                panels,
                request.typeface());
    }

    private String usualName() {
        var name = new StringJoiner("-").add(request.kind().toString());
        if (request.kind() == FigureKind.PARAMETER) {
            name.add(request.along().get(0).name().replace("option.", ""));
        }
        measures.forEach(each -> name.add(each.metric().key()));
        return StringUtils.left(name.toString(), 100).replaceAll("[^A-Za-z0-9]", "-");
    }

    /** Returns the name of what is compared. */
    String compared() {
        return results.compared().name();
    }

    /** Returns the valid rows that pass {@code where} and have a place on the axes. */
    private Slice requestedRows() {
        Slice kept = results.all().valid();
        for (var filter : request.where().entrySet()) {
            kept = kept.where(filter.getKey(), filter.getValue());
            if (kept.size() == 0) {
                throw request.error(FigureKeys.WHERE, "no row has all of these values");
            }
        }
        for (Dimension axis : request.along()) {
            kept = kept.where(row -> axis.applies(axis.value(results, row)));
            if (kept.size() == 0) {
                throw request.error(
                        request.dimension(FigureKeys.X).equals(Optional.of(axis)) ? FigureKeys.X : FigureKeys.Y,
                        "no row of this figure has a value for '" + axis.name() + "'");
            }
        }
        return kept;
    }

    /** Returns the metric that a key names, if these rows can show it. */
    private Measure measure(Key<YamlNode> key, Supplier<Metric> usual) {
        Optional<Metric> asked = request.find(key).map(node -> node.withLine(() -> results.metric(node.text())));
        if (asked.filter(Metric::isTime).isPresent()) {
            String advice = "; choose a counter, such as '" + key.name() + ": expanded'";
            if (!results.timed()) {
                throw request.error(key, "these results have no times" + advice);
            }
            if (!ComparableTimes.compare(results, rows, baseline, relative)) {
                throw request.error(
                        key,
                        "the algorithms were timed in different batches or on different hardware, so their times cannot"
                                + " stand in one figure" + advice);
            }
        }
        return Measure.of(asked.orElseGet(usual), results, rows);
    }

    /** Returns the algorithms to hold against the baseline, of which there must be one. */
    List<String> rivals() {
        if (!results.algorithms().contains(baseline) || algorithms.equals(List.of(baseline))) {
            throw request.error(
                    FigureKeys.ALGORITHMS, "this figure needs results of the baseline and of another algorithm");
        }
        return algorithms.stream().filter(label -> !label.equals(baseline)).toList();
    }

    /** Returns a row's metric in the figure's unit: infinite if the run did not finish, NaN if it has none. */
    double value(int row) {
        return value(row, measure);
    }

    double value(int row, Measure of) {
        return results.outcome(row).answered() ? results.value(row, of.metric()) / of.size() : Double.POSITIVE_INFINITY;
    }

    /** One query's metric for the baseline and for another algorithm, in the figure's unit. */
    record PairedValues(double baseline, double value) {}

    /** Returns a pair for each of an algorithm's rows that tables would pair. */
    Map<Integer, PairedValues> paired(Slice slice, String algorithm) {
        Pairs pairs = slice.pairs(algorithm, baseline, measure.metric());
        int[] paired = pairs.rows();
        double[] theirs = pairs.baselineValues();
        double[] own = pairs.values();
        var byRow = new HashMap<Integer, PairedValues>();
        for (int i = 0; i < paired.length; i++) {
            byRow.put(paired[i], new PairedValues(theirs[i] / measure.size(), own[i] / measure.size()));
        }
        return byRow;
    }

    /** Returns the scale of the metric, or of its ratio. */
    Scale scale() {
        return scale(measure);
    }

    Scale scale(Measure of) {
        boolean cost = List.of(Metric.COST, Metric.PATH_LENGTH).contains(of.metric());
        boolean factor = request.kind() == FigureKind.PROFILE || (relative && request.kind() != FigureKind.SCATTER);
        return request.find(FigureKeys.SCALE).orElse(cost && !factor ? Scale.LINEAR : Scale.LOG);
    }

    SeriesStyle style(String label) {
        return styles.getOrDefault(label, SeriesStyle.NEUTRAL).named(name(label));
    }

    String name(String label) {
        return names.getOrDefault(label, names.getOrDefault(results.name(label), results.name(label)));
    }

    /** Returns a value as it stands along an axis. */
    String level(Dimension dimension, String value) {
        if (dimension.equals(results.compared())) {
            return name(value);
        }
        String usual =
                dimension.equals(Dimension.ALGORITHM) ? results.byAlgorithm().name(value) : dimension.level(value);
        return names.getOrDefault(value, usual);
    }

    /** Returns an axis of values, each of which needs this many points. */
    Scale levels(Dimension dimension, List<String> values, double room) {
        return Scale.of(values.stream().map(value -> level(dimension, value)).toList(), room);
    }

    /** Returns a value as it stands alone in a heading, or nothing where it goes without saying. */
    String phrase(Dimension dimension, String value) {
        String phrase = dimension.phrase(value);
        return phrase.equals(value) && !value.isEmpty() ? level(dimension, value) : names.getOrDefault(value, phrase);
    }

    /** Returns the legend: the algorithms that have a curve or a marker, or would if they had solved anything. */
    private List<SeriesStyle> legend() {
        List<Integer> order =
                algorithms.stream().map(label -> style(label).slot()).toList();
        return panels.stream()
                .flatMap(Panel::unnamed)
                .distinct()
                .sorted(Comparator.comparing(style -> order.indexOf(style.slot())))
                .toList();
    }

    /** Adds a sentence to the caption, once. */
    void remark(String sentence) {
        remarks.add(sentence);
    }

    /** Returns the entry's own words, the plot's, the remarks, and warnings of leads that are not like for like. */
    private String caption(String description) {
        Slice used = used();
        warning("Times that an outside program reported itself", used.where(this::showsOwnTime))
                .ifPresent(this::remark);
        Slice bounded = used.where(row -> results.number(row, Column.BOUND) > 1);
        String caption = request.find(FigureKeys.CAPTION).orElse("").strip() + " " + description + " "
                + results.unfinished().map(sentence -> sentence + " ").orElse("")
                + String.join(" ", remarks)
                + warning(" May return paths that are not optimal", bounded).orElse("");
        return caption.strip();
    }

    /** Returns a sentence that names the algorithms of some rows, or nothing if there are none. */
    private Optional<String> warning(String words, Slice concerned) {
        List<String> named = Dimension.ALGORITHM.split(results, concerned).keySet().stream()
                .map(label -> level(Dimension.ALGORITHM, label))
                .toList();
        return named.isEmpty() ? Optional.empty() : Optional.of(words + ": " + String.join(", ", named) + ".");
    }

    /** Returns the rows that the figure rests on. A ratio rests on the baseline's even where the entry leaves them out. */
    private Slice used() {
        var used = new BitSet();
        for (int row : rows.rows()) {
            used.set(row);
            int other = relative ? results.partner(row, baseline) : -1;
            if (other >= 0) {
                used.set(other);
            }
        }
        return results.all().where(used::get);
    }

    private boolean showsOwnTime(int row) {
        return measures.stream().anyMatch(each -> each.metric().isTime())
                && !Double.isNaN(results.value(row, Metric.TIME))
                && (results.text(row, Column.STRATEGY).startsWith(ForeignRuns.PROGRAM)
                        || results.sources().imported().contains(results.text(row, Column.ALGORITHM)));
    }
}
