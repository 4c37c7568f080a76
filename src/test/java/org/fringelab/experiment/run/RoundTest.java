package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.fringelab.experiment.cluster.Shard;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.Planner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundTest {
    @TempDir
    Path dir;

    @Test
    void anAlgorithmWithItsOwnHeuristicTakesTurnsWithTheOthers() throws IOException {
        String config = "algorithms: [astar, {name: fringe, heuristic: zero}]\nconnectivity: [4, 8]";
        assertThat(turns(config, "heuristic"))
                .containsExactlyInAnyOrder(List.of("manhattan", "zero"), List.of("octile", "zero"));
    }

    @Test
    void theLevelsOfAComparedAxisTakeTurnsOnEachMap() throws IOException {
        assertThat(turns("algorithms: [astar]\nconnectivity: [4, 8]\nbaseline: {connectivity: 4}", "connectivity"))
                .containsExactly(List.of("4", "8"));
    }

    /** Returns, for each map of each round, one cell of the jobs that take turns on it. */
    private List<List<String>> turns(String config, String column) throws IOException {
        Sweep.in(dir, 1, config);
        Plan plan = Planner.plan(ConfigFile.read(dir.resolve("sweep.yaml")));
        var settings = new RunSettings(dir, OptionalInt.of(1), false, Shard.WHOLE, false, false, List.of());
        List<Task> tasks = plan.jobs().stream()
                .map(job -> new Task(job, 0, BitSet.valueOf(new long[] {1})))
                .toList();
        return Round.schedule(tasks, Conditions.of(plan, settings)).stream()
                .flatMap(round -> round.maps().stream())
                .map(map -> map.stream()
                        .map(task -> task.job().cell(column))
                        .sorted()
                        .toList())
                .toList();
    }
}
