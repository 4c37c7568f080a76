package org.fringelab.experiment.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.fringelab.family.SpaceSetting;
import org.fringelab.io.Fields;
import org.fringelab.io.Names;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;
import org.fringelab.results.Row;
import org.fringelab.results.RunsFile;
import org.fringelab.search.Limits;
import org.fringelab.search.Status;

/** Reads what a program printed in one turn. Nonsense is an {@code InputException}, and spoils the whole turn. */
final class ProgramOutput {
    /** A path's length is counted from the path, since programs differ in what they count. */
    private static final List<Column> MEASURES = List.of(
            Column.COST,
            Column.EXPANDED,
            Column.REEXPANDED,
            Column.GENERATED,
            Column.VISITED,
            Column.ITERATIONS,
            Column.PEAK_NODES,
            Column.MEMORY_BYTES,
            Column.NANOS);

    private static final List<String> STATUSES = Stream.concat(
                    Stream.of(Status.values()).map(Row::spell), Stream.of(Row.ERROR))
            .toList();

    /** The start kit prints the two ends, its own verdict and the number of points, then the points, then the cost. */
    private static final int FIELDS_BEFORE_POINTS = 6;

    private ProgramOutput() {}

    /** Returns the claims by the row of the file of queries. */
    static Map<Integer, Claim> read(Path table, int queries, Map<String, String> setting, Limits limits) {
        var claims = new HashMap<Integer, Claim>();
        new ForeignRuns(RunsFile.open(table, "instance", "alg", "experiment_id")).forEachAnswer(run -> {
            double instance = run.number(Column.INSTANCE);
            if (!(instance < queries)) {
                throw run.error("instance " + Fields.quote(run.get(Column.INSTANCE))
                        + " is no row of the file of queries, which are counted from 0");
            }
            setting.forEach((axis, cell) -> {
                if (run.has(axis) && !SpaceSetting.isSpelt(cell, run.get(axis))) {
                    throw run.error("it ran with " + axis + " " + run.get(axis) + "; say so with 'assumes'");
                }
            });
            if (claims.put((int) instance, claim(run, limits)) != null) {
                throw run.error("instance " + (int) instance + " is answered twice");
            }
        });
        return claims;
    }

    private static Claim claim(Row run, Limits limits) {
        String status = run.get(Column.STATUS);
        if (!STATUSES.contains(status)) {
            throw run.error(Names.unknown("status", status, STATUSES));
        }
        var cells = new Row().set(Column.STATUS, status).set(Column.MESSAGE, run.get(Column.MESSAGE));
        MEASURES.forEach(column -> cells.setCost(column, run.number(column)));
        if (cells.number(Column.NANOS) == 0) {
            // Any time put in its place would decide the geometric mean.
            cells.set(Column.NANOS, "").set(Column.MESSAGE, "its clock read 0, so the row has no time");
        }
        Status passed = cells.number(Column.EXPANDED) > limits.expansions()
                ? Status.NODE_LIMIT
                : cells.number(Column.NANOS) > limits.seconds() * 1e9
                        ? Status.TIME_LIMIT
                        : cells.number(Column.MEMORY_BYTES) > limits.memoryBytes() ? Status.MEMORY_LIMIT : null;
        if (passed != null) {
            cells.set(Column.STATUS, Row.spell(passed)).set(Column.MESSAGE, "by its own report it passed the limit");
        }
        if (cells.status().orElse(null) != Status.SOLVED) {
            return new Claim(cells.set(Column.COST, ""), List.of());
        }
        List<String> path = Splitter.on(';').trimResults().omitEmptyStrings().splitToList(run.get(ForeignRuns.PATH));
        if (path.isEmpty() && !cells.has(Column.COST)) {
            throw run.error("the row is solved, but has neither a cost nor a path");
        }
        return new Claim(cells, path);
    }

    /** Gives the claims the paths that the start kit prints under {@code -check}, and drops any that lacks its line. */
    static void addStartKitPaths(Path output, Map<Integer, Claim> claims) throws IOException {
        List<List<String>> lines = Files.readAllLines(output, ISO_8859_1).stream()
                .filter(line -> line.matches("(\\d+ ){4}(valid|invalid-\\d+) \\d+ .*"))
                .map(Fields::split)
                .toList();
        claims.keySet().removeIf(instance -> instance >= lines.size());
        claims.replaceAll((instance, claim) -> {
            List<String> fields = lines.get(instance);
            List<String> points =
                    fields.subList(FIELDS_BEFORE_POINTS, Math.max(FIELDS_BEFORE_POINTS, fields.size() - 1));
            return !claim.cells().has(Column.COST)
                    ? claim
                    : new Claim(claim.cells(), Lists.transform(Lists.partition(points, 2), xy -> String.join(",", xy)));
        });
    }

    /** Removes a last line that the end of a program has cut short. */
    static void dropTornLine(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        try (var open = new RandomAccessFile(file.toFile(), "rw")) {
            open.setLength(ArrayUtils.lastIndexOf(bytes, (byte) '\n') + 1L);
        }
    }
}
