package org.fringelab.experiment.run.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class JvmTest {
    /** With the threshold alone, IDA* and RBFS took up to 1.8 times as long on 21 and 25, and A* 1.1 times. */
    @Test
    void noLaterJavaGetsTheThresholdThatStopsItsInlining() {
        String threshold = "-XX:Tier4MinInvocationThreshold=1";
        assertThat(Jvm.compilingOnce(17)).containsExactly(threshold);
        for (int java = 20; java <= 25; java++) {
            assertThat(Jvm.compilingOnce(java))
                    .containsSubsequence(
                            threshold,
                            "-XX:+UnlockDiagnosticVMOptions",
                            "-XX:MinInlineFrequencyRatio=0",
                            "-XX:InlineFrequencyRatio=0.01");
        }
        assertThat(Jvm.compilingOnce(18)).isEmpty();
        assertThat(Jvm.compilingOnce(19)).isEmpty();
        assertThat(Jvm.compilingOnce(26)).isEmpty();
    }

    @Test
    void aTimedWorkerGetsTheFlagsOfItsJava() {
        var expected = new ArrayList<>(List.of("-Xbatch"));
        expected.addAll(Jvm.compilingOnce(Runtime.version().feature()));
        assertThat(Jvm.workerFlags(true, 0, List.of())).containsAll(expected);
        assertThat(Jvm.workerFlags(false, 0, List.of())).doesNotContainAnyElementsOf(expected);
    }

    @Test
    void everyClassNotWorthOptimisingExists() throws ClassNotFoundException {
        for (String methods : Jvm.NOT_WORTH_OPTIMISING) {
            if (!methods.endsWith(".*::*")) {
                Class.forName(methods.replace("::*", ""));
            }
        }
    }

    /** The JVM ignores a method that it cannot find, so a renamed one would only show as lost speed. */
    @Test
    void everyRarePathExists() throws ClassNotFoundException {
        for (String path : Jvm.RARE_PATHS) {
            String[] names = path.split("::", -1);
            assertThat(Class.forName(names[0]).getDeclaredMethods())
                    .extracting(Method::getName)
                    .contains(names[1]);
        }
    }
}
