package org.fringelab.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.report.prose.Extremes;
import org.fringelab.report.prose.Failure;
import org.fringelab.report.prose.Findings;
import org.fringelab.report.prose.Method;
import org.fringelab.report.prose.Notes;
import org.fringelab.report.prose.Overview;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.Tables;
import org.fringelab.report.table.TextTable;

/**
 * All that a report says, in no format yet.
 *
 * @param unfinished a sentence that says by how much, or nothing
 * @param summary the standard table that the terminal shows
 * @param tables those that the config asks for, and then the standard ones whose names they have not taken
 */
record Content(
        String title,
        String unfinished,
        Overview overview,
        List<Findings> findings,
        TextTable summary,
        List<TextTable> tables,
        List<Failure> failures,
        List<Extremes> extremes,
        List<String> notes,
        String method) {

    static Content of(Summary summary, Tables.Requested requested) {
        Results results = summary.results();
        String names = Words.list(
                results.folders().stream().map(folder -> folder.manifest().name()));
        List<TextTable> standard = Tables.standard(summary);
        var tables = new LinkedHashMap<String, TextTable>();
        Stream.concat(requested.tables().stream(), standard.stream())
                .forEach(table -> tables.putIfAbsent(table.id().toLowerCase(Locale.ROOT), table));
        return new Content(
                results.folders().isEmpty() ? "Imported results" : Words.oneLine(names),
                results.unfinished().orElse(""),
                Overview.of(summary),
                summary.settings().stream()
                        .map(group -> new Findings(results, group))
                        .toList(),
                standard.get(0),
                List.copyOf(tables.values()),
                Failure.of(results.byAlgorithm()),
                Extremes.of(results),
                Stream.concat(Notes.of(summary).stream(), requested.notes().stream())
                        .toList(),
                Method.of(summary));
    }
}
