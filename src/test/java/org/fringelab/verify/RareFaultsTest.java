package org.fringelab.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import org.fringelab.domain.grid.JumpPointSearch;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that no small input shows, tried as a user does: on all kinds of input, with none picked out. */
class RareFaultsTest {
    /** The least effort at which the verifier still tries huge inputs. */
    private static final double EFFORT = 0.2;

    @Test
    void aHeuristicThatOverestimatesOnlyOnFourByFourBoardsFails() {
        Heuristic inflated = space -> {
            Estimator own = space.heuristic().estimator(space);
            boolean large = space instanceof TileSpace board && board.width() == 4 && board.height() == 4;
            return (state, goal) -> own.estimate(state, goal) * (large ? 5 : 4) / 4;
        };
        assertThat(new Verifier(1).withEffort(EFFORT).heuristic(inflated).toString())
                .contains("FAILED admissibility");
    }

    @ParameterizedTest
    @CsvSource({"float, optimality", "estimates, optimality", "expansions, optimality", "unreported, counters"})
    void aVariantFails(String fault, String law) throws ReflectiveOperationException {
        assertThat(withBriefShrinking().strategy(new RarelyWrong(fault)).toString())
                .contains("FAILED " + law);
    }

    /**
     * Shrinking a huge map takes seconds. Reflection cuts that short in any version of the verifier, so that this class
     * also runs against release 0.1.0, which misses these faults.
     */
    private static Verifier withBriefShrinking() throws ReflectiveOperationException {
        Verifier verifier = new Verifier(1).withEffort(EFFORT);
        Field field = Verifier.class.getDeclaredField("timeouts");
        field.setAccessible(true);
        var durations = new ArrayList<Object>();
        for (RecordComponent part : field.getType().getRecordComponents()) {
            boolean shrinking = part.getName().equals("shrinking");
            durations.add(shrinking ? Duration.ofMillis(10) : part.getAccessor().invoke(field.get(verifier)));
        }
        field.set(verifier, field.getType().getDeclaredConstructors()[0].newInstance(durations.toArray()));
        return verifier;
    }

    /** Jump point search takes only grids, and scans cells that it does not expand. */
    @Test
    void aVerdictNamesOnlyWhatWasCheckedAndSaysWhatWasNot() {
        assertThat(new Verifier(1)
                        .withEffort(0.02)
                        .strategy(new JumpPointSearch())
                        .toString())
                .doesNotContainPattern("PASSED .*counters")
                .contains("PASSED", "NOT CHECKED counters", "NOT CHECKED small graphs");
    }

    /** The command's JVM has a small heap, which the large inputs that show this fault must not fill. */
    @Test
    void nodeNumbersCutTo16BitsGetACounterexample(@TempDir Path folder) {
        String variant = "src/test/java/org/fringelab/verify/RarelyWrong.java:fault=short";
        Cli cli = Cli.run("verify", variant, "--seed=1", "--effort=0.05", "--heap=64", "--out", folder);
        assertThat(cli.out() + cli.err()).doesNotContain("OutOfMemoryError").contains("FAILED legal paths");
        assertThat(folder).isNotEmptyDirectory();
    }
}
