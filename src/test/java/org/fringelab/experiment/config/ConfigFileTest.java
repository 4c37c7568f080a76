package org.fringelab.experiment.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.search.Limits;
import org.fringelab.testing.Cli;
import org.fringelab.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("NullAway.Init")
class ConfigFileTest {
    private static final String INSTANCES = "instances: [generate: {type: maze, size: 9}]\n";
    private static final String LEAST = INSTANCES + "algorithms: [fringe, astar]\n";
    private static final String FULL = """
            name: "a: b"
            seed: 7
            instances:
              - maps: "*.map"
                pairs: 4
              - generate: {type: rooms, size: [16, 20x10], density: 0.5}
            connectivity: [4, 8]
            diagonal: [sqrt2, 1.5]
            terrain: [{}, {S: 3, "@": 10}]
            heuristics: [default, zero]
            algorithms:
              - {name: astar, open: [heap, buckets], label: "50% & <a>"}
              - fringe:step=0.5
            limits: {expansions: 1e6, memory: 2g}
            slurm: {partition: short, time: "1:00:00", tasks: 4}
            figures: [{kind: cactus, title: "#1"}]
            """;

    @TempDir
    Path folder;

    private Config read(String text) {
        return read(text, Map.of());
    }

    private Config read(String text, Map<String, String> environment) {
        return ConfigFile.read(YamlNode.parse(folder.resolve("test.yaml"), text), environment);
    }

    private static List<String> settings(Config config) {
        List<Subject> subjects =
                config.instances().get(config.instances().size() - 1).subjects();
        return subjects.get(0).reader().get().settings().stream()
                .map(each -> SpaceSetting.words(each.cells()))
                .toList();
    }

    private static Stream<String> places(Config config) {
        return config.instances().stream()
                .flatMap(entry -> entry.subjects().stream())
                .map(Subject::place);
    }

    private Path touch(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return Files.writeString(folder.resolve(name), "");
    }

    private List<Path> maps(String path, Map<String, String> environment) {
        Config config = read("algorithms: astar\ninstances:\n- maps: '" + path + "'", environment);
        return config.instances().get(0).subjects().stream()
                .flatMap(subject -> subject.files().stream())
                .toList();
    }

    @Test
    void fillsInTheDefaults() {
        Config config = read(LEAST);
        assertThat(config.name()).isEqualTo("test");
        assertThat(config.seed()).isEqualTo(1);
        assertThat(config.repeats()).isEqualTo(3);
        assertThat(config.limits()).isEqualTo(Limits.DEFAULT);
        assertThat(settings(config)).containsExactly("8-connected, diagonal √2");
        assertThat(config.baseline()).isEqualTo("astar");
        assertThat(config.countsOnly()).isFalse();
        assertThat(config.defaultFolder()).isEqualTo(Path.of("fringelab-out", "test"));
    }

    @Test
    void aLimitReplacesOnlyItsOwnDefault() {
        assertThat(read(LEAST + "limits: {expansions: 1_000}").limits()).isEqualTo(Limits.DEFAULT.withExpansions(1000));
        assertThat(read(LEAST + "limits: {memory: 1.5GB}").limits())
                .isEqualTo(Limits.DEFAULT.withMemoryBytes(3L << 29));
    }

    @Test
    void aNameCannotLeadOutOfTheOutputFolder() {
        assertThat(read(LEAST + "name: ../../x").defaultFolder()).hasParentRaw(Path.of("fringelab-out"));
    }

    @Test
    void fourConnectivityIgnoresTheDiagonalAxes() {
        Config config =
                read(LEAST + "connectivity: [4, 8, 8]\ndiagonal: [sqrt2, 1.5, 1.50]\ncorner_cutting: [no, yes]");
        assertThat(settings(config)).extracting(words -> words.charAt(0)).containsExactly('4', '8', '8', '8', '8');
    }

    @Test
    void sweptOptionsGetDistinctLabels() {
        Config config = read(INSTANCES + """
                algorithms:
                  - IDA*
                  - {name: A*, open: heap, weight: [1.50, 2]}
                  - {name: astar, open: heap, Weight: [1, 3], label: mine}
                  - {name: fringe, step: 0.5, label: half}
                baseline: IDA*
                """);
        assertThat(config.algorithms())
                .extracting(Recipe::label)
                .containsExactly(
                        "idastar",
                        "astar:open=heap:weight=1.5",
                        "astar:open=heap:weight=2",
                        "mine:weight=1",
                        "mine:weight=3",
                        "half");
        assertThat(config.algorithms().get(1).properName()).isEqualTo("A* (open=heap, weight=1.5)");
        assertThat(config.algorithms().get(4).optionsText()).isEqualTo("open=heap;ties=newest;weight=3;reopen=true");
        assertThat(config.baseline()).isEqualTo("idastar");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            repeets: 2                         | did you mean 'repeats'?
            repeats: 0                         | repeats must be a whole number from 1
            algorithms: rbfs                   | 'algorithms' is given twice
            connectivity: 6                    | must be one of 4, 8, 16, 32, not 6
            connectivity: []                   | must not be an empty list
            diagonal: 2.5                      | from 1 to 2
            terrain: {$: 2}                    | unknown terrain character '$'
            heuristics: octle                  | did you mean 'octile'?
            heuristics: [zero, zero]           | the label 'zero' is used twice
            heuristics: Mine.java              | Mine.java: no such file
            baseline: rbfs                     | unknown baseline 'rbfs'
            limits: {second: 2}                | did you mean 'seconds'?
            limits: {seconds: 0}               | above 0
            limits: {memory: 2}                | such as 512m or 2g
            slurm: {partiton: a}               | did you mean 'partition'?
            """)
    void namesTheLineAndCause(String line, String cause) {
        assertRefused(LEAST + line, 3, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            astra                              | did you mean 'astar'?
            Fringe                             | the label 'fringe' is used twice
            {name: rbfs, label: fringe}        | the label 'fringe' is used twice
            {name: astar, weight: [2, 2.0]}    | is used twice
            {name: astar, opn: heap}           | did you mean 'open'?
            {name: astar, open: hep}           | did you mean 'heap'?
            {name: astar, weight: much}        | weight must be a number
            {name: astar, weight: 0.5}         | weight
            {name: me-idastar, table_size: 1.5} | table_size must be a whole number
            {astar: {open: heap}}              | the key 'name' is missing
            """)
    void refusesABadAlgorithm(String item, String cause) {
        assertRefused(INSTANCES + "algorithms:\n- fringe\n- " + item, 4, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.map                                            | needs one of the keys
            map: a.map                                       | did you mean 'maps'?
            maps: b.map                                      | b.map: no such file
            maps: x*.map                                     | x*.map: matches no file
            maps: a[.map                                     | not a valid glob
            maps: ${NOWHERE}/a.map                           | NOWHERE is not set
            maps: ${FRINGELAB_DATA}/maps/dao/nosuch*.map     | fringelab get dao
            {maps: a.map, sample: 3}                         | 'sample' does not go with 'maps'
            generate: {type: room, size: 9}                  | did you mean 'rooms'?
            generate: {type: maze}                           | the key 'size' is missing
            generate: {type: maze, size: 9, density: 0.1}    | not to maze
            {generate: {type: tiles, size: 3}, pairs: 5}     | 'pairs' does not go with puzzles
            domain: pancake                                  | a domain is a .java file
            """)
    void refusesABadInstance(String item, String cause) throws IOException {
        touch("a.map");
        assertRefused("algorithms: astar\ninstances:\n- " + item, 3, cause);
    }

    private void assertRefused(String text, int line, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(folder.resolve("test.yaml") + ":" + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void expandsGlobsVariablesAndHome() throws IOException {
        Path a = touch("é [1]/a.map");
        Path b = touch("é [1]/deep/b.map");
        Path data = touch(".fringelab/data/maps/dao/c.map");
        touch("é [1]/._a.map");
        touch("é [1]/a.map.scen");
        var environment = Map.of("HOME", folder.toString(), "SET", "é [1]");
        assertThat(maps("${SET}/*.map", environment)).containsExactly(a);
        assertThat(maps("~/é [1]/**/?.map", environment)).containsExactly(a, b);
        assertThat(maps("é [1]", environment)).containsExactly(a, b);
        assertThat(maps("${FRINGELAB_DATA}/maps/dao/*.map", environment)).containsExactly(data);
    }

    @Test
    void theResolvedConfigReadsTheSameFromAnywhere() throws IOException {
        touch("a.map");
        Config config = read(FULL);
        Config again = ConfigFile.read(YamlNode.parse(Path.of("elsewhere/config.yaml"), config.resolved()), Map.of());
        assertThat(again.resolved()).isEqualTo(config.resolved()).contains("repeats: 3", "seconds: 30", "'#1'");
        assertThat(again.name()).isEqualTo("a: b");
        assertThat(settings(again)).hasSize(6).isEqualTo(settings(config));
        assertThat(again.algorithms()).hasSize(3).isEqualTo(config.algorithms());
        assertThat(places(again)).hasSize(3).isEqualTo(places(config).toList());
        assertThat(again.slurm())
                .isEqualTo(new Config.SlurmRequest(
                        Optional.of("short"), Optional.of("1:00:00"), Optional.empty(), Optional.empty(), 4));
    }

    @Test
    void filesOfOneNameAreToldApartByTheirFolders() throws IOException {
        String source = """
                import org.fringelab.search.*;
                public record Mine() implements Strategy, Heuristic {
                    public Solver solver(Space space, Estimator h) { return null; }
                    public Estimator estimator(Space space) { return null; }
                    public java.util.Optional<String> objection(Space space) { return java.util.Optional.empty(); }
                }
                """;
        Files.writeString(touch("Mine.java"), source);
        Files.writeString(touch("old/Mine.java"), source);
        Config config = read(INSTANCES + """
                algorithms: [Mine.java, old/Mine.java, 'astar:heuristic=max(zero,Mine.java)']
                baseline: old/Mine.java
                """);
        assertThat(config.algorithms())
                .extracting(Recipe::label)
                .containsExactly("Mine", "old/Mine", "astar:heuristic=max(zero,Mine)");
        assertThat(config.baseline()).isEqualTo("old/Mine");
        assertThat(ConfigFile.read(YamlNode.parse(Path.of("elsewhere/c.yaml"), config.resolved()), Map.of())
                        .algorithms())
                .extracting(Recipe::label)
                .isEqualTo(config.algorithms().stream().map(Recipe::label).toList());
    }

    @Test
    void survivesMutations() throws IOException {
        touch("a.map");
        Mutations.check(folder.resolve("mutated.yaml"), FULL, ConfigFile::read);
    }

    @Test
    void theCommittedSchemaIsCurrent() throws IOException {
        assertThat(Files.readString(Path.of("experiments/config.schema.json")))
                .as("renew it with: fringelab list --schema > experiments/config.schema.json")
                .isEqualToNormalizingNewlines(Cli.run("list", "--schema").out());
    }

    @Test
    void theManualNamesEveryKey() throws IOException {
        String manual = Files.readString(Path.of("docs/configs.md"));
        assertThat(keys(ConfigFile.schema())).hasSizeGreaterThan(30).allMatch(key -> manual.contains("`" + key + "`"));
    }

    private static Stream<Object> keys(Object schema) {
        if (schema instanceof Map<?, ?> object) {
            boolean closed = Boolean.FALSE.equals(object.get("additionalProperties"));
            Stream<?> own = closed && object.get("properties") instanceof Map<?, ?> properties
                    ? properties.keySet().stream()
                    : Stream.empty();
            return Stream.concat(own, object.values().stream().flatMap(ConfigFileTest::keys));
        }
        return schema instanceof List<?> list ? list.stream().flatMap(ConfigFileTest::keys) : Stream.empty();
    }
}
