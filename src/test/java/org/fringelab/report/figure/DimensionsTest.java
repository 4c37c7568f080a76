package org.fringelab.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fringelab.report.figure.LayoutTest.figuresOf;
import static org.fringelab.report.figure.LayoutTest.yaml;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fringelab.analysis.Results;
import org.fringelab.io.YamlNode;
import org.fringelab.results.Schema;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Figures of axes, counters and comparisons that only a folder's manifest declares. */
class DimensionsTest {
    @TempDir
    Path folder;

    private static List<String> cells(Figure figure, String column) {
        int at = figure.numbers().get(0).indexOf(column);
        return figure.numbers().stream().skip(1).map(row -> row.get(at)).toList();
    }

    @Test
    void aDomainsOptionIsAnAxisAndAnOwnCounterIsAMetric() {
        Results results = Results.open(new SyntheticResults("astar", "mine")
                .countsOnly()
                .sweep("discs", "8", "10", "12")
                .counter("heap_pushes")
                .edit(row -> row.set("heap_pushes", row.algorithm().equals("mine") ? row.get("discs") + "0" : ""))
                .write(folder));
        Figure figure = Figures.one(results, "{kind: parameter, x: option.discs, metric: heap_pushes}");
        assertThat(figure.name()).isEqualTo("parameter-discs-heap-pushes");
        assertThat(cells(figure, "median_heap_pushes")).containsExactly("", "", "", "80", "100", "120");
        assertThat(figure.caption()).contains("A* does not report heap pushes");
        assertThat(figuresOf(results, Optional.empty()))
                .extracting(Figure::name)
                .contains("parameter-discs-expanded");

        YamlNode section = yaml("{kind: parameter, x: discs, metric: heap_pushes}");
        Figures.check(section, Map.of(), results.sources().schema(), true);
        assertThatThrownBy(() -> Figures.check(section, Map.of(), Schema.FORMAT_1, true))
                .hasMessageContaining("unknown dimension");
        assertThatThrownBy(() -> Figures.one(results, "{kind: box, metric: heap_pushs}"))
                .hasMessageContaining("did you mean 'heap_pushes'?");
    }

    @Test
    void heuristicsAreComparedAsAlgorithmsAre() {
        Results plain = Results.open(new SyntheticResults("astar")
                .countsOnly()
                .sweep("heuristic", "octile", "euclidean", "zero")
                .compared("heuristic", "octile")
                .write(folder));
        Results compared = plain.comparing(null, null);
        List<Figure> figures = figuresOf(compared, Optional.empty());
        assertThat(figures).extracting(Figure::name).contains("ratio-expanded", "curve-expanded", "scatter-expanded");
        assertThat(cells(figures.get(0), "heuristic")).containsExactly("euclidean", "zero");
        assertThat(cells(figures.get(0), "ratio")).containsExactly("2", "4");
        assertThat(figures.get(0).caption()).contains("relative to octile", "Setting: A*");
        assertThat(cells(Figures.one(plain, "{kind: ratio, compare: heuristic, baseline: zero}"), "ratio"))
                .containsExactly("0.5", "0.25");
        assertThat(cells(Figures.one(compared, "{kind: parameter, x: heuristic}"), "algorithm"))
                .containsExactly("astar", "astar", "astar");
        assertThatThrownBy(() -> figuresOf(plain, Optional.of(yaml("kind: box\ncompare: set"))))
                .hasMessageStartingWith("config.yaml:2: ");
    }
}
