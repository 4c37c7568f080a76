package org.fringelab.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.experiment.run.LastVersions;
import org.fringelab.io.Numbers;
import org.fringelab.results.ResultFiles;

/** Says whether an edit made a variant faster. */
final class EditSummary {
    private EditSummary() {}

    /** Prints a line for each setting of each variant that the folder's last run found edited. */
    static void print(Path folder, PrintWriter out) {
        Path both = folder.resolve(LastVersions.FOLDER);
        if (!Files.exists(both.resolve(ResultFiles.RUNS))) {
            return;
        }
        out.println();
        Results.open(both).all().bySetting().forEach((setting, rows) -> {
            for (String label : rows.algorithms()) {
                if (rows.algorithms().contains(label + LastVersions.SUFFIX)) {
                    out.println(label + " since its last version, on " + setting.label() + ": " + verdict(rows, label));
                }
            }
        });
    }

    private static String verdict(Slice rows, String label) {
        Interval time =
                rows.pairs(label, label + LastVersions.SUFFIX, Metric.TIME).interval();
        if (time.n() == 0) {
            return "no query that both solved.";
        }
        boolean clear = time.high() < 1 || time.low() > 1;
        return (!time.complete()
                        ? "too few repeats or queries to tell"
                        : !clear ? "no clear change" : time.estimate() < 1 ? "faster" : "slower")
                + ", with "
                + Numbers.number(time.estimate())
                + (time.bounded() ? " [" + Numbers.number(time.low()) + ", " + Numbers.number(time.high()) + "]" : "")
                + " of the time and "
                + Numbers.number(rows.pairs(label, label + LastVersions.SUFFIX, Metric.EXPANDED)
                        .ratio())
                + " of the expansions on " + Numbers.count(time.n(), "query") + ".";
    }
}
