package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundRunnerTest {
    @Test
    void theNextRoundsJvmIsIdleDuringATurnAndEndsWithAFailedRun(@TempDir Path dir) throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [Variant.java]\nrepeats: 2");
        // The first timed query lasts until its answer is due to be saved, which the edited map then prevents.
        sweep.variant("""
                if (search.start() == grid.state(0, 0)) try {
                    long own = ProcessHandle.current().pid();
                    ProcessHandle spare = ProcessHandle.current().parent().get().children()
                            .filter(child -> child.pid() != own)
                            .max(Comparator.comparing(child -> child.info().startInstant().get())).get();
                    var before = spare.info().totalCpuDuration().get();
                    Thread.sleep(600);
                    long busyMillis = spare.info().totalCpuDuration().get().minus(before).toMillis();
                    Files.writeString(Path.of(SEEN), spare.pid() + "\\n" + busyMillis + "\\n" + before.toMillis());
                    Files.writeString(Path.of(MAP), "\\n", StandardOpenOption.APPEND);
                } catch (java.io.IOException | InterruptedException e) {
                    throw new AssertionError(e);
                }
                """.replace("SEEN", sweep.literal("seen")).replace("MAP", sweep.literal("small.map")));

        assertThat(sweep.run("out").err()).contains("changed during the run");

        List<Long> seen = Files.readAllLines(dir.resolve("seen")).stream()
                .map(Long::valueOf)
                .toList();
        assertThat(ProcessHandle.of(seen.get(0))).as("the next round's JVM").isEmpty();
        assertThat(seen.get(1))
                .as("its milliseconds of work, against those of its start")
                .isLessThan(seen.get(2) / 2);
    }
}
