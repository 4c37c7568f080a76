package org.fringelab.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.fringelab.results.Column;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Axes and counters that a manifest declares, and comparisons of other things than algorithms. */
class DimensionTest {
    @TempDir
    Path folder;

    private Results open(SyntheticResults results) {
        return Results.open(results.write(folder));
    }

    @Test
    void eachValueOfADomainsOptionIsASetting() {
        Results results = open(new SyntheticResults("a", "b").sweep("size", "10", "12"));
        assertThat(results.all().bySetting().keySet().stream().map(setting -> setting.part("size")))
                .containsExactly("10", "12");
        assertThat(results.dimension("option.size")).isIn(results.axes());
        assertThat(results.table().stringColumn("size").asSet()).containsOnly("10", "12");
        assertThat(Summary.of(results).table().stringColumn("size")).containsExactly("10", "10", "12", "12");
    }

    @Test
    void anOwnCounterIsAMetricAndCountsZeroWhereUntouched() {
        Results results = open(new SyntheticResults("a", "b")
                .counter("pushes")
                .edit(row -> row.set("pushes", row.algorithm().equals("b") && row.instance() < 5 ? 8 : "")));
        assertThat(results.all().of("b").mean(results.metric("pushes"))).isEqualTo(4);
        assertThat(results.all().of("a").mean(results.metric("pushes"))).isNaN();
        assertThat(Summary.of(results).table().doubleColumn("mean_pushes").getDouble(1))
                .isEqualTo(4);
        assertThatThrownBy(() -> results.metric("pushs")).hasMessageContaining("did you mean 'pushes'");
    }

    @Test
    void heuristicsAreComparedInOneTable() {
        Results results = open(new SyntheticResults("astar")
                .sweep("heuristic", "h1", "h2", "h3", "h4", "h5")
                .compared("heuristic", "h2"));
        Summary summary = Summary.of(results.comparing(null, null));
        assertThat(summary.settings()).hasSize(1);
        assertThat(summary.table().stringColumn("heuristic")).containsExactly("h1", "h2", "h3", "h4", "h5");
        assertThat(summary.table().doubleColumn("expanded_ratio").getDouble(4)).isCloseTo(8, within(1e-9));
        assertThat(summary.table().doubleColumn("nanos_low").getDouble(4)).isBetween(7.0, 8.0);
        assertThat(summary.table().stringColumn("expanded_best"))
                .containsExactly("true", "false", "false", "false", "false");
        assertThat(results.comparing(null, "h5").baseline()).isEqualTo("h5");
        assertThat(results.comparing(null, "A*").compared()).isEqualTo(Dimension.ALGORITHM);
    }

    @Test
    void axesThatOnlyFollowTheComparedOneDoNotKeepRowsApart() {
        Results results =
                open(new SyntheticResults("a", "b").connectivities(4, 8)).comparing("connectivity", "4");
        assertThat(results.all().bySetting().values())
                .hasSize(2)
                .allSatisfy(rows -> assertThat(
                                rows.pairs("8", "4", Metric.GENERATED).ratio())
                        .isCloseTo(2, within(1e-9)));
        assertThat(results.comparing("heuristic", null)
                        .all()
                        .pairs("octile", "manhattan", Metric.EXPANDED)
                        .n())
                .isZero();
    }

    @Test
    void anOptionIsComparedWithinEachAlgorithm() {
        Results results = open(new SyntheticResults("w1", "w2", "other").edit(row -> {
            if (row.algorithm().startsWith("w")) {
                row.set(Column.STRATEGY, "astar")
                        .set(Column.OPTIONS, "weight=" + row.algorithm().substring(1));
            }
        }));
        Results weights = results.comparing("option.weight", "1");
        assertThat(weights.algorithms()).containsExactly("1", "2");
        assertThat(weights.all().pairs("2", "1", Metric.EXPANDED).interval())
                .isEqualTo(results.all().pairs("w2", "w1", Metric.EXPANDED).interval());
        assertThatThrownBy(() -> results.comparing("set", null)).hasMessageContaining("cannot be compared");
    }

    @Test
    void anAlgorithmWithItsOwnHeuristicStandsBesideTheOthersUnderEachOfTheirs() {
        Results results = open(new SyntheticResults("alt", "astar")
                .sweep("heuristic", "octile", "zero")
                .ownHeuristic("alt", "landmarks"));
        assertThat(results.all().bySetting().values())
                .map(rows -> Math.round(
                        10 * rows.pairs("astar", "alt", Metric.EXPANDED).ratio()))
                .containsExactly(12L, 24L);
        assertThat(results.all().of("alt").by(Column.HEURISTIC)).containsOnlyKeys("landmarks");
        Results heuristics = results.comparing("heuristic", null);
        assertThat(heuristics.algorithms()).containsExactly("octile", "zero", "landmarks");
        Slice alt = heuristics.all().where(Column.ALGORITHM, "alt");
        assertThat(alt.size()).isEqualTo(heuristics.all().queries().size());
        assertThat(Dimension.HEURISTIC.split(heuristics, alt)).containsOnlyKeys("landmarks");
        assertThat(Summary.of(heuristics).table().stringColumn("algorithm").asList())
                .containsExactly("alt", "astar", "astar");
    }
}
