package org.fringelab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fringelab.analysis.Results;
import org.fringelab.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Writes tables, figures and report.html from results, without running anything.",
        footer = {
            "%nExamples:",
            "  fringelab report fringelab-out/quickstart",
            "  fringelab report results/dao --figures dao.yaml --tables dao.yaml",
            "  fringelab report results/dao --compare heuristic --baseline octile --out heuristics",
            "  fringelab report results/dao warthog.tsv --baseline warthog-astar --out both"
        })
final class ReportCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "DIR|FILE",
            description = "Results folders to merge, and files to import: Warthog's output, or a CSV with the columns"
                    + " of runs.csv.")
    private List<Path> sources = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: the one results folder.")
    private @Nullable Path folder;

    @Option(names = "--baseline", paramLabel = "LABEL", description = "What ratios refer to. Default: the config's.")
    private @Nullable String baseline;

    @Option(
            names = "--compare",
            paramLabel = "DIMENSION",
            description =
                    "What to compare: algorithm, heuristic, an axis, or option.NAME. Default: the config's choice.")
    private @Nullable String compared;

    @Option(names = "--figures", paramLabel = "CONFIG", description = "Draw what this file's figures section asks for.")
    private @Nullable Path figures;

    @Option(names = "--tables", paramLabel = "CONFIG", description = "Write what this file's tables section asks for.")
    private @Nullable Path tables;

    @Option(
            names = "--mix-timings",
            description = "Pair times from different hardware, JVM flags, or batches of one folder.")
    private boolean mixTimings;

    @Override
    int run(PrintWriter out, PrintWriter err) {
        Results results = Results.open(sources, null, mixTimings).comparing(compared, baseline);
        Report.write(results, folder, figures, tables, out);
        return 0;
    }
}
