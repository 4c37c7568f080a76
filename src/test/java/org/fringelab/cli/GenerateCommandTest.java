package org.fringelab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fringelab.algorithm.AStar;
import org.fringelab.domain.grid.Scenario;
import org.fringelab.domain.grid.ScenarioFile;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.experiment.solve.Problem;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("NullAway.Init")
class GenerateCommandTest {
    @TempDir
    Path folder;

    private List<String> queries(String entry) throws IOException {
        Path config = Files.writeString(folder.resolve("c.yaml"), "seed: 5\nalgorithms: astar\ninstances:\n- " + entry);
        return Planner.plan(ConfigFile.read(config)).jobs().stream()
                .flatMap(job -> job.queries().stream())
                .map(query -> query.startText() + " " + query.goalText())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "caves, 30x20, scenarios",
        "tiles, 3, tiles",
        "roads, 60, graph",
        "tiles, 5, tiles",
        "pancakes, 16, pancakes"
    })
    void writesWhatAConfigGenerates(String type, String size, String key) throws IOException {
        Cli cli = Cli.run("generate", type, "--size", size, "--count", 2, "--seed", 5, "--out", folder.resolve("new"));
        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(queries(key + ": new"))
                .isNotEmpty()
                .isEqualTo(queries("generate: {type: " + type + ", size: " + size + ", count: 2}"));
    }

    @Test
    void scenariosHoldTrueLengths() {
        Cli.run("generate", "rooms", "--size", 24, "--pairs", 10, "--out", folder.resolve("a.map"));
        Path file = folder.resolve("a.map.scen");
        List<Scenario> rows = ScenarioFile.read(file);
        assertThat(rows).hasSize(10).allSatisfy(row -> {
            Problem problem = Problem.read(
                    new Arguments(List.of(file.toString()), Map.of()), new Problem.Pick(null, null, row.instance()));
            assertThat(new AStar()
                            .searcher(problem.space())
                            .search(problem.start(), problem.goal())
                            .cost())
                    .isCloseTo(row.length(), within(1e-7));
        });
    }

    @Test
    void overwritesOnlyWhenForced() throws IOException {
        Path mine = Files.writeString(folder.resolve("maze-9-1.map.scen"), "mine");
        Cli refused = Cli.run("generate", "maze", "--size", 9, "--count", 2, "--out", folder);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("maze-9-1.map.scen", "--force");
        assertThat(mine).hasContent("mine");
        assertThat(folder.resolve("maze-9-0.map")).doesNotExist();
        Cli.run("generate", "maze", "--size", 9, "--count", 2, "--out", folder, "--force");
        assertThat(mine).content().startsWith("version 1");
    }

    @ParameterizedTest
    @CsvSource({"maze, 0", "maze, 99999999", "tiles, 6", "pancakes, 129", "roads, 1", "roads, 3x3", "mace, 9"})
    void refusesBadInput(String type, String size) {
        assertThat(Cli.run("generate", type, "--size", size, "--out", folder.resolve("new"))
                        .status())
                .isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
