package org.fringelab.experiment.run.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;

class JvmTest {
    /** With the threshold alone, IDA* and RBFS took up to 1.8 times as long on 21 and 25, and A* 1.1 times. */
    @Test
    void noLaterJavaGetsTheThresholdThatStopsItsInlining() {
        String threshold = "-XX:Tier4MinInvocationThreshold=1";
        assertThat(Jvm.compilingOnce(17)).containsExactly(threshold);
        for (int java = 20; java <= 25; java++) {
            assertThat(Jvm.compilingOnce(java))
                    .containsSubsequence(threshold, "-XX:+UnlockDiagnosticVMOptions", "-XX:MinInlineFrequencyRatio=0");
        }
        assertThat(Jvm.compilingOnce(18)).isEmpty();
        assertThat(Jvm.compilingOnce(26)).isEmpty();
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
