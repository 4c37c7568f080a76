package org.fringelab.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;
import org.fringelab.verify.harness.CaseCounts;
import org.fringelab.verify.harness.Timeouts;
import org.fringelab.verify.samples.InputKind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The properties of everything in the catalogue. {@code -Dfringelab.seed} and {@code -Dfringelab.effort} dig deeper. */
class BuiltInPropertiesTest {
    private static final long SEED = Long.getLong("fringelab.seed", 1);
    private static final int EFFORT = Integer.getInteger("fringelab.effort", 1);

    static Stream<String> algorithms() {
        return Catalog.builtIns(Strategy.class).stream().map(Recipe::name);
    }

    static Stream<String> heuristics() {
        return Catalog.builtIns(Heuristic.class).stream().map(Recipe::name);
    }

    @ParameterizedTest
    @MethodSource("algorithms")
    void everyAlgorithmHasThem(String name) {
        Verification result =
                verifier(name, 0.07).strategy(Catalog.algorithm(name).create());
        result.requirePassed();
        assertThat(result.tallies().stream().mapToInt(CaseCounts::passed).sum())
                .as("%s", result)
                .isGreaterThan(50);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "astar:open=heap",
                "astar:open=buckets",
                "astar:open=heap:ties=high-g",
                "astar:ties=high-g",
                "astar:ties=low-g",
                "astar:weight=1.5",
                "astar:open=heap:weight=3",
                "astar:open=buckets:weight=1.1",
                "fringe:step=0.1",
                "fringe:step=7",
                "fringe:weight=1.5",
                "fringe:step=1:weight=2",
                "astar:weight=1.1:reopen=false",
                "astar:weight=3:reopen=false",
                "fringe:weight=1.5:reopen=false",
                "dps:weight=1.3"
            })
    void searchesThatDetectDuplicatesDecideEveryCase(String spec) {
        Verification result =
                verifier(spec, 0.03).strategy(Catalog.algorithm(spec).create());
        result.requirePassed();
        assertThat(result.tallies()).allMatch(tally -> tally.undecided() == 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "idastar:weight=1.5",
                "me-idastar:table_size=2",
                "me-idastar:table_size=40",
                "astar-idastar:nodes=5",
                "beam:width=2"
            })
    void variantsThatMayNotFinishHaveThem(String spec) {
        verifier(spec, 0.03).strategy(Catalog.algorithm(spec).create()).requirePassed();
    }

    /** The other tests' effort is too low for these. They stand for the tables and lists that all are built on. */
    @ParameterizedTest
    @CsvSource({"fringe, huge maps", "bae, huge maps", "astar, huge implicit trees", "idastar, huge trees"})
    void hugeInputsAreDecided(String name, String kind) {
        var huge = InputKind.offered().stream().filter(each -> each.name().equals(kind));
        new Verifier(SEED, 0.5, Timeouts.USUAL, huge.toList())
                .strategy(Catalog.algorithm(name).create())
                .requirePassed();
    }

    @ParameterizedTest
    @MethodSource("heuristics")
    void everyHeuristicHasThem(String name) {
        Verification result =
                verifier(name, 0.03).heuristic(Catalog.heuristic(name).create());
        result.requirePassed();
        assertThat(result.toString()).doesNotContain("isConsistent", "bidirectional");
    }

    /** Each subject gets other inputs, so that together they cover more. */
    private static Verifier verifier(String subject, double effort) {
        long seed = SEED + subject.hashCode();
        List<InputKind> kinds = new ArrayList<>(InputKind.offered());
        // Its databases for large boards take minutes to build, and have tests of their own.
        kinds.removeIf(kind -> subject.equals("pdb") && kind.name().matches("\\dx\\d boards"));
        return new Verifier(seed, EFFORT * effort, Timeouts.USUAL, kinds);
    }
}
