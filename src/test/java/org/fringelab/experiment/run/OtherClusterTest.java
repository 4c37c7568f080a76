package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A second cluster needs Slurm's accounting database, so scripts stand in for its commands. */
@DisabledOnOs(OS.WINDOWS)
class OtherClusterTest {
    @TempDir
    Path dir;

    @Test
    void anArrayIsAwaitedOnTheClusterThatTookIt() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar]\nslurm: {tasks: 1}");
        Map<String, String> scripts = Map.of(
                "scontrol", "exit 1",
                "sbatch", "echo sbatch >>calls; echo '7;far'",
                "squeue", "echo \"squeue $SQUEUE_USERS$6\" >>calls; [ -z \"$6\" ] || echo 'CLUSTER: far'");
        for (var script : scripts.entrySet()) {
            sweep.write(script.getKey(), "#!/bin/sh\ncd \"${0%/*}\"\n" + script.getValue());
            assertThat(dir.resolve(script.getKey()).toFile().setExecutable(true))
                    .isTrue();
        }
        var environment = Map.of("PATH", dir.toString(), "SQUEUE_USERS", "another");
        assertThat(sweep.start(environment, "out", "--slurm").onExit().join().exitValue())
                .isEqualTo(2);
        assertThat(Files.readAllLines(dir.resolve("calls")))
                .containsExactly("squeue ", "sbatch", "squeue --clusters=far", "sbatch", "squeue --clusters=far");
    }
}
