package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.fringelab.cli.Main;
import org.fringelab.experiment.run.worker.Jvm;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;
import org.fringelab.testing.Cli;

/** An experiment in a scratch folder. Its query number x leads from x,0 to 9,2 on {@code small.map}. */
record Sweep(Path dir) {
    static final String MAP = "type octile\nheight 3\nwidth 10\nmap\n..........\n.@@@@@@@..\n..........\n";

    /** Writes the map, a scenario of so many queries with no true lengths, and the config. */
    static Sweep in(Path dir, int queries, String config) throws IOException {
        var sweep = new Sweep(Files.createDirectories(dir));
        var scenario = new StringBuilder("version 1\n");
        for (int x = 0; x < queries; x++) {
            scenario.append("0 small.map 10 3 ").append(x).append(" 0 9 2 1\n");
        }
        sweep.write("small.map", MAP);
        sweep.write("small.map.scen", scenario.toString());
        return sweep.configure(config);
    }

    Sweep configure(String config) throws IOException {
        write("sweep.yaml", "instances: [{scenarios: small.map.scen}]\n" + config);
        return this;
    }

    void write(String file, String text) throws IOException {
        Files.writeString(dir.resolve(file), text);
    }

    /** Writes {@code Variant.java}: A*, but for these statements, which see the start's {@code x} and may return. */
    void variant(String statements) throws IOException {
        write("Variant.java", """
                import java.nio.file.*;
                import java.util.*;
                import org.fringelab.algorithm.AStar;
                import org.fringelab.domain.grid.GridSpace;
                import org.fringelab.search.*;

                public record Variant() implements Strategy {
                    static final List<long[]> HOARD = new ArrayList<>();

                    public Solver solver(Space space, Estimator h) {
                        Solver astar = new AStar().solver(space, h);
                        GridSpace grid = (GridSpace) space;
                        return new Solver() {
                            public Optional<Route> solve(Search search) {
                                int x = grid.x(search.start());
                                STATEMENTS
                                return astar.solve(search);
                            }

                            public Footprint footprint() {
                                return astar.footprint();
                            }
                        };
                    }
                }
                """.replace("STATEMENTS", statements));
    }

    /** Writes a variant that hangs on one query, and creates the file {@code hanging}, unless that file exists. */
    Path variantThatHangsOnce(int query) throws IOException {
        variant("""
                try {
                    boolean standIn = search.goal() != grid.state(9, 2);
                    if (x == QUERY && !standIn && new java.io.File(FLAG).createNewFile()) while (x >= 0) {}
                } catch (java.io.IOException e) {
                    throw new AssertionError(e);
                }
                """.replace("QUERY", String.valueOf(query)).replace("FLAG", literal("hanging")));
        return dir.resolve("hanging");
    }

    /** Spells a file's path as Java source. */
    String literal(String file) {
        return '"' + StringEscapeUtils.escapeJava(dir.resolve(file).toString()) + '"';
    }

    private List<String> arguments(String out, String... options) {
        var words = List.of("run", dir.resolve("sweep.yaml").toString(), "--no-report", "--out=" + dir.resolve(out));
        return Stream.concat(words.stream(), Stream.of(options)).toList();
    }

    Cli run(String out, String... options) {
        return Cli.run(arguments(out, options).toArray());
    }

    /** Runs, expects success, and returns the rows. */
    List<Row> complete(String out, String... options) {
        Cli cli = run(out, options);
        assertThat(cli.status()).as(cli.err()).isZero();
        return rows(out);
    }

    Process start(String out, String... options) throws IOException {
        return start(Map.of(), out, options);
    }

    Process start(Map<String, String> environment, String out, String... options) throws IOException {
        List<String> command = Jvm.command(List.of("-XX:TieredStopAtLevel=1"), Main.class.getName());
        command.addAll(arguments(out, options));
        var builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true)
                .redirectOutput(dir.resolve("log").toFile())
                .start();
    }

    List<Row> rows(String out) {
        return rows(dir.resolve(out).resolve("runs.csv"));
    }

    static List<Row> rows(Path file) {
        var rows = new ArrayList<Row>();
        RunsWriter.scan(file, rows::add);
        return rows;
    }

    /** Returns the rows with all their cells, sorted. */
    static List<String> text(List<Row> rows) {
        return rows.stream().map(Row::toString).sorted().toList();
    }

    static List<String> timesAside(List<Row> rows) {
        return text(rows.stream()
                .map(row -> row.copy().set(Column.NANOS, "").set(Column.PREPROCESS_NANOS, ""))
                .toList());
    }

    /** Returns some cells of each row, joined by spaces. */
    static List<String> cells(List<Row> rows, Column... columns) {
        return rows.stream()
                .map(row -> String.join(" ", Stream.of(columns).map(row::get).toList()))
                .toList();
    }

    static void await(BooleanSupplier condition) {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("tries in waiting").isLessThan(2400);
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }
}
