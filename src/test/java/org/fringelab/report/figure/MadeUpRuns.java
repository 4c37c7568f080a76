package org.fringelab.report.figure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.fringelab.analysis.Results;
import org.fringelab.results.Column;
import org.fringelab.results.Csv;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Schema;

/** Writes a results folder of made-up runs. Cells that are set stay set for the rows that follow. */
final class MadeUpRuns {
    static final String AWKWARD = "a_b & <c> 50%";

    /** Stands for a run that reached its limit after one expansion, and so would style best if it were counted. */
    static final long LIMIT = -1;

    private static final Map<String, String> NAMES = Map.of(
            "astar",
            "A*",
            "fringe",
            "Fringe",
            "idastar",
            "IDA*",
            "me-idastar",
            "ME-IDA*",
            "rbfs",
            "RBFS",
            "w2",
            "A* (weight=2)",
            "w4",
            "A* (weight=4)");

    private final Map<Column, String> cells = new EnumMap<>(Column.class);
    private final List<Map<Column, String>> rows = new ArrayList<>();
    private boolean timed = true;

    MadeUpRuns() {
        set(Column.SET, "rooms").set(Column.MAP_ID, "m0").set(Column.DOMAIN, "grid");
        set(Column.BATCH, "b").set(Column.MACHINE, "m").set(Column.REPEAT, 0).set(Column.BOUND, 1);
        set(Column.CONNECTIVITY, 8).set(Column.DIAGONAL, "sqrt2").set(Column.HEURISTIC, "octile");
    }

    /** Returns a sweep over three sets and three diagonal costs, in which IDA* and RBFS fail on the long paths. */
    static MadeUpRuns broad(String... algorithms) {
        var sweep = new MadeUpRuns();
        var random = new SplittableRandom(1);
        for (String diagonal : List.of("1", "sqrt2", "2")) {
            for (int query = 0; query < 60; query++) {
                sweep.set(Column.DIAGONAL, diagonal).set(Column.MAP_ID, "m" + query % 6);
                sweep.set(Column.SET, List.of("rooms", "mazes", AWKWARD).get(query % 3));
                double work = 2.0 * query * query * Math.exp(random.nextDouble() - 0.5);
                for (int i = 0; i < algorithms.length; i++) {
                    boolean linear = List.of("idastar", "rbfs").contains(algorithms[i]);
                    double own =
                            work * (1 + 0.3 * i + 0.2 * random.nextDouble()) * (linear ? Math.exp(query / 6.0) : 1);
                    for (int repeat = 0; repeat < 2; repeat++) {
                        sweep.set(Column.REPEAT, repeat);
                        double nanos = 50 + own * (diagonal.equals("sqrt2") && i == 1 ? 70 : 45 - 15 * (i % 2));
                        sweep.run(
                                algorithms[i],
                                query,
                                own > 1e6 ? LIMIT : (long) own,
                                nanos * (1 + random.nextDouble() / 20));
                    }
                }
            }
        }
        return sweep;
    }

    MadeUpRuns set(Column column, Object value) {
        cells.put(column, value.toString());
        return this;
    }

    MadeUpRuns countsOnly() {
        timed = false;
        return this;
    }

    /** Adds an algorithm's runs of the queries from 0 on, at a microsecond for each expansion. */
    MadeUpRuns runs(String algorithm, long... expanded) {
        for (int query = 0; query < expanded.length; query++) {
            run(algorithm, query, expanded[query], 1000.0 * Math.abs(expanded[query]));
        }
        return this;
    }

    /** Adds a run. A query's optimal cost is ten times its number. */
    MadeUpRuns run(String algorithm, int query, long expanded, double nanos) {
        boolean solved = expanded != LIMIT;
        var row = new EnumMap<>(cells);
        row.put(Column.QUERY, cells.get(Column.SET) + "#" + query);
        row.put(Column.ALGORITHM, algorithm);
        row.putIfAbsent(Column.STRATEGY, algorithm);
        row.putIfAbsent(Column.STATUS, solved ? "solved" : "node_limit");
        row.putIfAbsent(Column.CHECK, solved ? "ok" : "unchecked");
        row.putIfAbsent(Column.OPTIMAL_COST, "" + 10 * query);
        row.put(Column.COST, solved ? row.getOrDefault(Column.COST, "" + 10 * query) : "");
        row.put(Column.EXPANDED, "" + Math.abs(expanded));
        row.put(Column.NANOS, timed ? "" + (long) nanos : "");
        rows.add(row);
        return this;
    }

    /** Writes the folder, with the first algorithm as the baseline, and opens it. */
    Results open(Path folder) {
        var labels = new LinkedHashSet<String>();
        rows.forEach(row -> labels.add(row.get(Column.ALGORITHM)));
        var manifest = new Manifest(
                Manifest.FORMAT,
                "made-up",
                labels.iterator().next(),
                labels.stream()
                        .map(label -> new Manifest.Algorithm(label, NAMES.getOrDefault(label, label)))
                        .toList(),
                new Manifest.QueryLimits(1_000_000, 30, 1L << 30),
                1,
                (int) rows.stream()
                        .map(row -> row.get(Column.REPEAT))
                        .distinct()
                        .count(),
                !timed,
                List.of(),
                Map.of(),
                Map.of(),
                rows.stream()
                        .map(row -> new Manifest.Batch(
                                row.get(Column.BATCH),
                                "2026-01-01T00:00:00Z",
                                "1",
                                row.get(Column.MACHINE),
                                "cpu",
                                2,
                                1L << 32,
                                "os",
                                "jvm",
                                List.of(),
                                1))
                        .distinct()
                        .toList(),
                Schema.FORMAT_1,
                Map.of(),
                Map.of(),
                new Manifest.Planned("", 0, Map.of()),
                Map.of());
        try {
            manifest.write(Files.createDirectories(folder));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var all = new ArrayList<>(
                List.of(Arrays.stream(Column.values()).map(Column::header).toList()));
        rows.forEach(row -> all.add(Arrays.stream(Column.values())
                .map(column -> row.getOrDefault(column, ""))
                .toList()));
        try {
            Csv.write(folder.resolve(ResultFiles.RUNS), all);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Results.open(folder);
    }
}
