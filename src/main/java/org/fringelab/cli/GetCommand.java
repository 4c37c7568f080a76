package org.fringelab.cli;

import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import org.fringelab.data.BenchmarkSet;
import org.fringelab.data.DataFolder;
import org.fringelab.data.Downloader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "get",
        description = {
            "Downloads Moving AI benchmark sets.",
            "They go into FRINGELAB_DATA, or else ~/.fringelab/data, as maps/SET and scenarios/SET. Files that are"
                    + " there are kept. The variables https_proxy, http_proxy and no_proxy are honoured."
        },
        footer = {"%nExample:", "  fringelab get dao bgmaps"})
@SuppressWarnings("NullAway.Init")
final class GetCommand extends Subcommand {
    @Parameters(
            paramLabel = "SET",
            arity = "1..*",
            completionCandidates = Sets.class,
            description = "${COMPLETION-CANDIDATES}.")
    private List<String> names;

    @Option(
            names = "--from",
            paramLabel = "URL",
            description = "A mirror that holds SET/SET-map.zip and SET/SET-scen.zip. Default: ${DEFAULT-VALUE}")
    private String from = "https://movingai.com/benchmarks";

    @Override
    int run(PrintWriter out, PrintWriter err) {
        List<BenchmarkSet> sets =
                names.stream().map(BenchmarkSet::named).distinct().toList();
        var downloader = new Downloader(DataFolder.of(System.getenv()), from, System.getenv());
        for (BenchmarkSet set : sets) {
            downloader.get(set, out, err);
        }
        return 0;
    }

    static final class Sets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return BenchmarkSet.names().iterator();
        }
    }
}
