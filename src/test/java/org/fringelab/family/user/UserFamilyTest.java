package org.fringelab.family.user;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.experiment.catalog.Heuristics;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.results.Column;
import org.fringelab.search.Space;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("NullAway.Init")
class UserFamilyTest {
    private static final String COUNTDOWN = """
            import java.util.random.RandomGenerator;
            import org.fringelab.domain.records.*;
            public record Countdown(int most, int cost) implements RecordDomain<Countdown.At> {
                public record At(int n) {}
                public Countdown() { this(9, 1); }
                public At start(RandomGenerator random) { return new At(random.nextInt(most)); }
                public At goal() { return new At(0); }
                public void successors(At at, Successors<At> out) { out.add(new At(at.n() - 1), cost); }
            }
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeDomain() throws IOException {
        write("Countdown.java", COUNTDOWN);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return Files.writeString(folder.resolve(name), text);
    }

    private Plan plan(String instances) throws IOException {
        return Planner.plan(ConfigFile.read(write("c.yaml", "algorithms: astar\ninstances: [" + instances + "]")));
    }

    @Test
    void optionsAreAxesAndKeepTheIdsOfQueriesThatTheyLeaveAlone() throws IOException {
        Plan plan = plan("{domain: Countdown.java, options: {most: [5, 50], cost: [1, 2]}}");
        assertThat(plan.schema().axisNames()).containsExactly("domain", "most", "option_cost", "heuristic");
        assertThat(plan.jobs())
                .extracting(job -> job.cell("most") + " " + job.cell("option_cost"))
                .containsExactly("5 1", "5 2", "50 1", "50 2");
        List<String> ids =
                plan.jobs().stream().map(job -> job.queries().get(0).id()).toList();
        assertThat(ids.get(0)).isEqualTo(ids.get(1)).isNotEqualTo(ids.get(2));
        assertThat(plan.jobs()).extracting(Job::fingerprint).doesNotHaveDuplicates();
    }

    @Test
    void readsItsOwnFilesWithTheirOptima() throws IOException {
        Path file = write("starts/a.txt", "At[n=4]; 4\nAt[n=7]\n");
        Job job = plan("{domain: Countdown.java, files: starts}").jobs().get(0);
        assertThat(job.queries()).extracting(PlannedQuery::published).containsExactly(4.0, null);
        Space copy = job.workload().space().create();
        assertThat(copy.format(job.queries().get(1).in(copy).start())).isEqualTo("At[n=7]");
        assertThat(Cli.run("solve", folder.resolve("Countdown.java") + ":cost=3", "--file", file, "--instance", 1)
                        .out())
                .containsPattern("cost +21")
                .contains("At[n=7] > At[n=6]", "ok (optimal)");
        write("starts/b.txt", "At[n=1]\nAt[m=1]\n");
        assertThatThrownBy(() -> plan("{domain: Countdown.java, files: starts}"))
                .hasMessageContaining("b.txt:2: ");
    }

    @Test
    void aStartThatTheDomainCannotTakeIsTheFilesFault() throws IOException {
        String estimate = "public long estimate(At at) { return java.util.List.of(0, 1, 2).get(at.n()); }";
        write("Countdown.java", COUNTDOWN.replace("public At goal", estimate + "public At goal"));
        write("starts.txt", "At[n=2]\n# Too far:\nAt[n=3]\n");
        assertThatThrownBy(() -> plan("{domain: Countdown.java, files: starts.txt}"))
                .hasMessageContainingAll("starts.txt:3: the domain cannot take this state", "at Countdown.java:7");

        String reader = """
                public java.util.List<org.fringelab.search.Instance<At>> read(java.nio.file.Path file) {
                    return java.util.List.of(new org.fringelab.search.Instance<>(new At(3)));
                }
                """;
        write("Countdown.java", COUNTDOWN.replace("public At goal", estimate + reader + "public At goal"));
        assertThatThrownBy(() -> plan("{domain: Countdown.java, files: starts.txt}"))
                .hasMessageContaining("starts.txt: instance 0: the domain cannot take this state");
    }

    @Test
    void twoDomainsOfOneNameAreNotPooled() throws IOException {
        write("v2/Countdown.java", COUNTDOWN.replace("- 1", "/ 2"));
        assertThatThrownBy(() -> plan("domain: Countdown.java, domain: v2/Countdown.java"))
                .hasMessageContaining("two different domains");
        assertThat(plan("domain: [Countdown.java, v2/Countdown.java]").jobs())
                .extracting(job -> job.cell(Column.DOMAIN))
                .containsExactly("Countdown", "v2/Countdown");
    }

    @Test
    void aLambdaHeuristicHasOneNameInEveryJvm() throws IOException {
        write("Line.java", """
                import org.fringelab.search.*;
                public record Line() implements Domain, Space {
                    public Space space() { return this; }
                    public Query query(java.util.random.RandomGenerator random) { return new Query(0, 1); }
                    public long firstArc(long state) { return 1; }
                    public long nextArc(long arc) { return NO_ARC; }
                    public long target(long state, long arc) { return state + 1; }
                    public long cost(long state, long arc) { return 1; }
                    public Heuristic heuristic() { return space -> (state, goal) -> 0; }
                }
                """);
        Job job = plan("domain: Line.java").jobs().get(0);
        assertThat(job.cell(Column.HEURISTIC)).isEqualTo("default");
        assertThat(Heuristics.identity(job.workload().space().create(), job.heuristic()))
                .doesNotContain("Lambda", "0x");
    }
}
