package org.fringelab.analysis;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.analysis.load.Cases;
import org.fringelab.analysis.load.Measurements;
import org.fringelab.analysis.load.Sources;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * The measurements of one or more results folders and imported files.
 *
 * <pre>{@code
 * Results results = Results.open(Path.of("fringelab-out/quickstart"));
 * results.all().bySetting().forEach((setting, rows) ->
 *         System.out.println(setting.label() + ": " + rows.pairs("fringe", "astar", Metric.TIME).interval()));
 * }</pre>
 *
 * <p>What is compared is the algorithm. {@link Slice#comparing} gives results in which the values of another dimension
 * take the algorithms' place in every method, and the algorithm is part of the setting.
 */
public final class Results {
    /** A results folder and its manifest. */
    public record Folder(Path path, Manifest manifest) {}

    private final Sources sources;
    private final Measurements measurements;

    private final boolean mixesTimings;
    private final @Nullable Results byAlgorithm;
    private final Pairing pairing;
    private final String baseline;

    Results(
            Sources sources,
            Pairing pairing,
            @Nullable Results byAlgorithm,
            @Nullable String baseline,
            boolean mixesTimings) {
        this.sources = sources;
        this.measurements = sources.measurements();
        this.pairing = pairing;
        this.byAlgorithm = byAlgorithm;
        this.mixesTimings = mixesTimings;
        this.baseline = baseline(baseline);
    }

    /** Opens one results folder. */
    public static Results open(Path folder) {
        return open(List.of(folder), null, false);
    }

    /**
     * Merges results folders and files to import.
     *
     * @param baseline an algorithm's label, or null for the first folder's baseline
     * @param mixTimings whether to pair times that are {@linkplain Link#unsound() not comparable}
     */
    public static Results open(List<Path> sources, @Nullable String baseline, boolean mixTimings) {
        var read = new Sources(sources);
        return new Results(read, Pairing.ofAlgorithms(read), null, baseline, mixTimings);
    }

    private String baseline(@Nullable String chosen) {
        if (chosen != null) {
            return labelIn(pairing.names(), "baseline", chosen);
        }
        return folders().stream()
                .map(Folder::manifest)
                .filter(manifest ->
                        manifest.schema().compared().equals(compared().name()))
                .map(Manifest::baseline)
                .findFirst()
                .or(() -> algorithms().stream().findFirst())
                .orElse("");
    }

    /**
     * Returns the label that a user means, who may give it or its name, in any case.
     *
     * @param names each label's name for readers
     * @param kind what an error calls it
     */
    public static String labelIn(Map<String, String> names, String kind, String typed) {
        return match(names, typed).orElseThrow(() -> new InputException(Names.unknown(kind, typed, names.keySet())));
    }

    private static Optional<String> match(Map<String, String> names, String typed) {
        return names.containsKey(typed)
                ? Optional.of(typed)
                : names.keySet().stream()
                        .filter(label -> typed.equalsIgnoreCase(label) || typed.equalsIgnoreCase(names.get(label)))
                        .findFirst();
    }

    /** Returns the label for a label or a name. The baseline is known even before it has rows. */
    public String labelOf(String typed) {
        return typed.equals(baseline)
                ? typed
                : labelIn(pairing.names(), compared().name(), typed);
    }

    /**
     * Returns the comparison that a report shows.
     *
     * @param dimension the name of what is compared; null for the config's choice, or for the one that has the baseline
     * @param chosenBaseline one of its values, or null for the config's
     */
    public Results comparing(@Nullable String dimension, @Nullable String chosenBaseline) {
        Dimension chosen = dimension(dimension == null ? sources.schema().compared() : dimension);
        if (dimension == null && chosenBaseline != null) {
            Stream<Dimension> holders = match(sources.names(), chosenBaseline).isPresent()
                    ? Stream.of(Dimension.ALGORITHM)
                    : measurements.axes().stream()
                            .filter(axis -> axis.split(this, all()).containsKey(chosenBaseline));
            chosen = holders.findFirst().orElse(chosen);
        }
        return byAlgorithm().all().comparing(chosen, chosenBaseline);
    }

    /** Returns what is compared. */
    public Dimension compared() {
        return pairing.compared();
    }

    /** Returns the results with the algorithm as what is compared. */
    public Results byAlgorithm() {
        return byAlgorithm == null ? this : byAlgorithm;
    }

    /** Returns the dimensions that make a setting. */
    public List<Dimension> axes() {
        return pairing.axes();
    }

    /** Returns the dimension with a name such as {@code heuristic}, {@code set} or {@code option.weight}. */
    public Dimension dimension(String name) {
        return Dimension.named(name, sources.schema().axes());
    }

    /** Returns the built-in metrics, and then the solvers' own counters. */
    public List<Metric> metrics() {
        return Metric.all(sources.schema());
    }

    /** Returns the metric with a name such as {@code time}, {@code expanded}, or that of a solver's own counter. */
    public Metric metric(String key) {
        return Metric.named(key, metrics());
    }

    /**
     * Returns a new table with a row per query, setting and algorithm. It has the columns of {@code runs.csv} but {@code
     * repeat}, {@code batch} and {@code machine}, and also {@code setting} and {@code outcome}. Numbers are doubles, NaN
     * where missing. A row is its worst repeat, and {@code nanos} the geometric mean of all its repeats.
     */
    public Table table() {
        return all().table();
    }

    /** Returns all rows. */
    public Slice all() {
        return new Slice(this, pairing.rows().toIntArray());
    }

    /** Returns a cell of a text column. */
    public String text(int row, Column column) {
        return measurements.text(row, column);
    }

    /** Returns a cell of a numeric column, or NaN. */
    public double number(int row, Column column) {
        return measurements.number(row, column);
    }

    /** Returns a row's value in a metric, or NaN. */
    public double value(int row, Metric metric) {
        return metric.of(measurements, row);
    }

    /** Returns the optimal cost of a row's query, or NaN. */
    public double optimum(int row) {
        return measurements.optimum(row);
    }

    /** Returns a row's paths in the order found. A search that reported none has just its answer, if that is a path. */
    public List<Improvement> solutions(int row) {
        return sources.improvements().of(row);
    }

    /** Returns a sentence that says by how much the run is unfinished, if it is. */
    public Optional<String> unfinished() {
        return sources.unfinished();
    }

    /** Returns what became of a row's query. */
    public Outcome outcome(int row) {
        return measurements.outcome(row);
    }

    /** Returns a row's setting. */
    public Setting setting(int row) {
        return cases().setting(row);
    }

    /** Returns the label of a row's algorithm. */
    public String label(int row) {
        return cases().label(row);
    }

    /** Returns the row of another algorithm for the same query and setting, or -1. */
    public int partner(int row, String algorithm) {
        return cases().row(cases().caseOf(row), cases().numberOf(algorithm));
    }

    /** Returns the labels that have rows, in the config's order. */
    public List<String> algorithms() {
        return List.copyOf(pairing.names().keySet());
    }

    /** Returns a label's name for readers, such as A*. No two labels share one. */
    public String name(String label) {
        return pairing.names().getOrDefault(label, label);
    }

    /** Returns the label that ratios refer to. It may have no rows. */
    public String baseline() {
        return baseline;
    }

    /** Tells whether any row has a time. */
    public boolean timed() {
        return !measurements.timings().isEmpty();
    }

    /** Returns the folders that were read. */
    public List<Folder> folders() {
        return sources.folders();
    }

    /** Returns the folders' batches that have times here. */
    public List<Manifest.Batch> timedBatches() {
        return sources.timedBatches();
    }

    /** Returns the files that were imported. */
    public List<Path> imports() {
        return sources.imports();
    }

    /** Returns the number of times behind a row. */
    public int repeats(int row) {
        return measurements.timings().count(row);
    }

    /** Returns what a reader should know about the merging and importing, in sentences. */
    public List<String> notes() {
        return sources.notes();
    }

    /** Tells whether times are paired even where that is {@linkplain Link#unsound() unsound}. */
    public boolean mixesTimings() {
        return mixesTimings;
    }

    /** Returns where the rows came from. */
    public Sources sources() {
        return sources;
    }

    Measurements measurements() {
        return measurements;
    }

    Cases cases() {
        return pairing.cases();
    }
}
