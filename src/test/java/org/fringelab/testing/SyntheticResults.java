package org.fringelab.testing;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Schema;

/**
 * Writes small results folders with made-up numbers. Each algorithm takes about 1.5 times the time and 1.2 times the
 * expansions of the one before it, and the first is the baseline.
 *
 * <pre>{@code
 * new SyntheticResults("astar", "fringe").maps(3).edit(row -> row.set(Column.EXPANDED, 0)).write(folder);
 * }</pre>
 */
public final class SyntheticResults {
    private static final Map<String, String> PROPER =
            Map.of("astar", "A*", "fringe", "Fringe", "idastar", "IDA*", "me-idastar", "ME-IDA*", "rbfs", "RBFS");

    private final List<String> algorithms;
    private final List<Consumer<Row>> edits = new ArrayList<>();
    private List<Integer> connectivities = List.of(8);
    private int maps = 4;
    private int sets = 1;
    private int queries = 10;
    private int repeats = 3;
    private boolean countsOnly;
    private String batch = "b1";
    private String machine = "m1";
    private String config = "name: synthetic\n";
    private List<String> notes = List.of();
    private String name = "synthetic";
    private Schema schema = Schema.FORMAT_1;
    private String baseline = "";
    private String swept = "";
    private List<String> sweptValues = List.of("");
    private long planned;
    private Map<String, List<String>> features = Map.of();
    private final Map<String, String> ownHeuristics = new HashMap<>();
    private final Map<String, String> code = new HashMap<>();
    private final Set<String> incomplete = new HashSet<>();

    /** A row about to be written. It is left out if its status is set to the empty string. */
    public record Row(String algorithm, int map, int instance, int repeat, Map<String, String> cells) {
        public Row set(Column column, Object value) {
            return set(column.header(), value);
        }

        public Row set(String column, Object value) {
            cells.put(column, String.valueOf(value));
            return this;
        }

        public String get(Column column) {
            return get(column.header());
        }

        public String get(String column) {
            return cells.getOrDefault(column, "");
        }

        /** Ends the row with a status that has no path. */
        public Row end(String status) {
            return set(Column.STATUS, status)
                    .set(Column.CHECK, status.equals("unreachable") ? "ok" : "unchecked")
                    .set(Column.COST, "")
                    .set(Column.PATH_LENGTH, "");
        }
    }

    public SyntheticResults(String... algorithms) {
        this.algorithms = List.of(algorithms);
    }

    public SyntheticResults maps(int count) {
        maps = count;
        return this;
    }

    /** Deals the maps into this many sets. */
    public SyntheticResults sets(int count) {
        sets = count;
        return this;
    }

    public SyntheticResults queries(int perMap) {
        queries = perMap;
        return this;
    }

    public SyntheticResults repeats(int count) {
        repeats = count;
        return this;
    }

    public SyntheticResults connectivities(Integer... each) {
        connectivities = List.of(each);
        return this;
    }

    public SyntheticResults countsOnly() {
        countsOnly = true;
        return repeats(1);
    }

    public SyntheticResults batch(String id, String onMachine) {
        batch = id;
        machine = onMachine;
        return this;
    }

    /** Sets the text of config.yaml. */
    public SyntheticResults config(String yaml) {
        config = yaml;
        return this;
    }

    public SyntheticResults notes(String... sentences) {
        notes = List.of(sentences);
        return this;
    }

    public SyntheticResults name(String experiment) {
        name = experiment;
        return this;
    }

    /** Sweeps the heuristic or a new axis. Each value doubles the time and the expansions of the one before it. */
    public SyntheticResults sweep(String axis, String... values) {
        swept = axis;
        sweptValues = List.of(values);
        schema = schema.merge(Schema.of(List.of(new Schema.Axis(axis, axis, "", axis + " {}", Map.of())), "algorithm"));
        return this;
    }

    public SyntheticResults compared(String dimension, String itsBaseline) {
        schema = new Schema(schema.axes(), schema.counters(), dimension);
        baseline = itsBaseline;
        return this;
    }

    /** Declares an own counter, whose cells an edit fills. */
    public SyntheticResults counter(String counter) {
        schema = schema.withCounter(counter);
        return this;
    }

    public SyntheticResults ownHeuristic(String label, String heuristic) {
        ownHeuristics.put(label, heuristic);
        return this;
    }

    public SyntheticResults feature(String map, String feature) {
        features = Map.of(map, List.of(feature));
        return this;
    }

    public SyntheticResults code(String label, String hash) {
        code.put(label, hash);
        return this;
    }

    /** Declares that an algorithm may give up. */
    public SyntheticResults incomplete(String label) {
        incomplete.add(label);
        return this;
    }

    /** Sets the number of rows in the plan. Without it, the manifest does not tell. */
    public SyntheticResults planned(long rows) {
        planned = rows;
        return this;
    }

    public SyntheticResults edit(Consumer<Row> edit) {
        edits.add(edit);
        return this;
    }

    public Path write(Path folder) {
        try {
            Files.createDirectories(folder);
            Files.writeString(folder.resolve(ResultFiles.CONFIG), config);
            manifest().write(folder);
            try (var csv = CsvWriter.builder().build(folder.resolve(ResultFiles.RUNS))) {
                csv.writeRecord(header());
                var random = new Random(1);
                for (int connectivity : connectivities) {
                    for (int jvm = 0; jvm < repeats * algorithms.size(); jvm++) {
                        int rank = jvm % algorithms.size();
                        int levels = ownHeuristics.containsKey(algorithms.get(rank)) ? 1 : sweptValues.size();
                        for (int level = 0; level < levels; level++) {
                            writeJvm(csv, connectivity, level, rank, jvm / algorithms.size(), random);
                        }
                    }
                }
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> header() {
        return Stream.of(
                        Arrays.stream(Column.values()).map(Column::header),
                        schema.axisNames().stream(),
                        schema.counters().stream().map(Schema.Counter::name))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    private void writeJvm(CsvWriter csv, int connectivity, int level, int rank, int repeat, Random random) {
        List<String> header = header();
        double speed = (1 << level) * Math.pow(1.5, rank) * Math.exp(0.02 * random.nextGaussian());
        for (int query = 0; query < maps * queries; query++) {
            var row = new Row(algorithms.get(rank), query / queries, query % queries, repeat, new HashMap<>());
            describe(row, connectivity);
            row.set(swept, sweptValues.get(level));
            row.set(Column.HEURISTIC, ownHeuristics.getOrDefault(row.algorithm, row.get(Column.HEURISTIC)));
            int cost = 10 + 7 * (row.instance % 50) + row.map % 20;
            long expanded = Math.round(cost * cost / 4.0 * Math.pow(1.2, rank)) << level;
            long nanos = Math.round(cost * cost * 10 * speed * Math.exp(0.05 * random.nextGaussian()));
            row.set(Column.STATUS, "solved").set(Column.CHECK, "ok").set(Column.REFERENCE, "oracle");
            row.set(Column.COST, cost).set(Column.OPTIMAL_COST, cost).set(Column.PUBLISHED_COST, cost);
            row.set(Column.PATH_LENGTH, cost).set(Column.EXPANDED, expanded).set(Column.REEXPANDED, 0);
            row.set(Column.GENERATED, expanded * connectivity).set(Column.VISITED, expanded * (1 + rank) + 1);
            row.set(Column.ITERATIONS, 1 + rank * cost / 10).set(Column.PEAK_NODES, expanded + cost);
            row.set(Column.MEMORY_BYTES, 65536).set(Column.NANOS, countsOnly ? "" : nanos);
            edits.forEach(edit -> edit.accept(row));
            if (!row.get(Column.STATUS).isEmpty()) {
                csv.writeRecord(header.stream().map(row::get).toList());
            }
        }
    }

    private void describe(Row row, int connectivity) {
        String map = "map" + row.map + ".map";
        boolean four = connectivity == 4;
        row.set(Column.QUERY, map + ".scen#" + row.instance).set(Column.SET, "set" + row.map % sets);
        row.set(Column.MAP, map).set(Column.MAP_ID, map).set(Column.INSTANCE, row.instance);
        row.set(Column.START, row.instance + ",0").set(Column.GOAL, "9," + row.instance);
        row.set(Column.DOMAIN, "grid").set(Column.STATES, 1024 * (1 + row.map));
        row.set(Column.CONNECTIVITY, connectivity).set(Column.HEURISTIC, four ? "manhattan" : "octile");
        row.set(Column.DIAGONAL, four ? "" : "sqrt2").set(Column.CORNER_CUTTING, four ? "" : "false");
        row.set(Column.ALGORITHM, row.algorithm)
                .set(Column.STRATEGY, row.algorithm)
                .set(Column.BOUND, 1);
        row.set(Column.REPEAT, row.repeat).set(Column.BATCH, batch).set(Column.MACHINE, machine);
    }

    private Manifest manifest() {
        var only = new Manifest.Batch(
                batch,
                "2026-01-01T00:00:00Z",
                "1.0",
                machine,
                "CPU " + machine,
                2,
                8L << 30,
                "Linux",
                "OpenJDK 17",
                List.of("-Xmx2g"),
                1);
        return new Manifest(
                Manifest.FORMAT,
                name,
                baseline.isEmpty() ? algorithms.get(0) : baseline,
                algorithms.stream()
                        .map(label -> new Manifest.Algorithm(
                                label,
                                PROPER.getOrDefault(label, label),
                                1,
                                !incomplete.contains(label),
                                false,
                                ownHeuristics.getOrDefault(label, "")))
                        .toList(),
                new Manifest.QueryLimits(Long.MAX_VALUE, 30, 2L << 30),
                1,
                repeats,
                countsOnly,
                notes,
                Map.of("map0.map", "0".repeat(64)),
                Map.of(),
                List.of(only),
                schema,
                Map.of("algorithm", code),
                features,
                new Manifest.Planned(name, planned, Map.of()),
                Map.of());
    }
}
