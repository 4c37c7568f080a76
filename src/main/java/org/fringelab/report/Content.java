package org.fringelab.report;

import java.util.List;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.report.prose.Failure;
import org.fringelab.report.prose.Findings;
import org.fringelab.report.prose.Method;
import org.fringelab.report.prose.Notes;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.Tables;
import org.fringelab.report.table.TextTable;

/** All that a report says, in no format yet. The first table is the overview. */
record Content(
        String title,
        List<Findings> findings,
        List<TextTable> tables,
        List<Failure> failures,
        List<String> notes,
        String method) {

    static Content of(Summary summary) {
        Results results = summary.results();
        List<String> names = results.folders().stream()
                .map(folder -> folder.manifest().name())
                .distinct()
                .toList();
        return new Content(
                names.isEmpty() ? "Imported results" : Words.oneLine(Words.list(names)),
                summary.settings().stream()
                        .map(group -> new Findings(results, group))
                        .toList(),
                new Tables(summary).all(),
                Failure.of(results.byAlgorithm()),
                Notes.of(summary),
                Method.of(summary));
    }
}
