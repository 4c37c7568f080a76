package org.fringelab.report.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.fringelab.analysis.Results;
import org.fringelab.results.Column;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaptionWarningTest {
    @Test
    void aRatioNamesABoundedBaselineWhoseRowsItLeavesOut(@TempDir Path folder) {
        var runs = new MadeUpRuns();
        runs.set(Column.BOUND, "1").runs("astar", 1, 2).runs("fringe", 3, 4);
        runs.set(Column.BOUND, "2").runs("weighted", 5, 6);
        Results results = runs.open(folder);
        assertThat(Figures.one(results, "{kind: ratio, algorithms: fringe, baseline: weighted}")
                        .caption())
                .endsWith("May return paths that are not optimal: weighted.");
        assertThat(Figures.one(results, "{kind: ratio, algorithms: fringe}").caption())
                .doesNotContain("not optimal");
    }
}
