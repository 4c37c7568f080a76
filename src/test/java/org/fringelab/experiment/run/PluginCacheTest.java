package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cache that a plug-in makes for itself is an input once the run has finished. */
class PluginCacheTest {
    private static final String[] COUNTING = {"--counts-only", "--jobs=1"};

    @TempDir
    Path dir;

    @Test
    void aReplacedCacheRerunsItsRowsAndSetsItsFolderApart() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [Variant.java]");
        sweep.variant("""
                try {
                    Path cache = Path.of(%s);
                    if (!Files.exists(cache)) Files.writeString(cache, "5");
                    search.count("weight", Long.parseLong(Files.readString(cache)));
                } catch (java.io.IOException e) {
                    throw new AssertionError(e);
                }
                """.formatted(sweep.literal("cache.txt")));
        sweep.complete("out", COUNTING);
        assertThat(sweep.run("out", "--counts-only", "--dry-run").out()).contains("to run          0 rows");
        Path before = Files.createDirectory(dir.resolve("before"));
        for (String file : new String[] {"runs.csv", "manifest.json"}) {
            Files.copy(dir.resolve("out").resolve(file), before.resolve(file));
        }

        sweep.write("cache.txt", "77");
        assertThat(sweep.run("out", COUNTING).err()).contains("Moved 1 row", "cache.txt changed");
        assertThat(sweep.rows("out")).extracting(row -> row.get("weight")).containsExactly("77");
        Cli report = Cli.run("report", before, dir.resolve("out"), "--out", dir.resolve("report"));
        assertThat(report.out() + report.err()).contains("Variant has other data");
    }

    @Test
    void aCacheThatIsMadeUnderOtherOptionsStopsNoRun() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [{name: Shared.java, step: [1, 2]}]");
        // Both find the cache missing, and only the second makes it.
        sweep.write("Shared.java", """
                import java.io.*;
                import org.fringelab.search.*;

                public record Shared(int step) implements Strategy {
                    public Shared() { this(1); }

                    public Solver solver(Space space, Estimator h) {
                        Solver astar = new org.fringelab.algorithm.AStar().solver(space, h);
                        return new Solver() {
                            public java.util.Optional<Route> solve(Search search) {
                                try {
                                    File cache = new File(%s);
                                    if (!cache.exists() && !new File(%s).createNewFile()) cache.createNewFile();
                                } catch (IOException e) {
                                    throw new AssertionError(e);
                                }
                                return astar.solve(search);
                            }

                            public Footprint footprint() { return astar.footprint(); }
                        };
                    }
                }
                """.formatted(sweep.literal("cache"), sweep.literal("first")));
        assertThat(sweep.complete("out", COUNTING)).hasSize(2);
        assertThat(dir.resolve("cache")).exists();
    }
}
