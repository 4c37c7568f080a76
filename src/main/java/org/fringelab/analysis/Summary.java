package org.fringelab.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.results.Column;
import tech.tablesaw.api.Table;

/**
 * All the statistics of a report.
 *
 * @param settings a group per setting
 * @param sets a group per set, for each setting that has several
 */
public record Summary(Results results, List<Group> settings, List<Group> sets) {
    /** Computes the statistics. */
    public static Summary of(Results results) {
        var settings = new ArrayList<Group>();
        var sets = new ArrayList<Group>();
        results.all().bySetting().forEach((setting, rows) -> {
            settings.add(Group.of(results, setting, "", rows));
            Map<String, Slice> bySet = rows.by(Column.SET);
            if (bySet.size() > 1) {
                bySet.forEach((set, its) -> sets.add(Group.of(results, setting, set.isEmpty() ? "no set" : set, its)));
            }
        });
        return new Summary(results, List.copyOf(settings), List.copyOf(sets));
    }

    /** Returns each algorithm's figures under each setting. */
    public Stream<Tally> tallies() {
        return settings.stream().flatMap(group -> group.tallies().stream());
    }

    /** Tells whether any solved query has a value in a metric. */
    public boolean has(Metric metric) {
        return tallies().anyMatch(tally -> !Double.isNaN(tally.mean(metric)));
    }

    /** Returns a metric's comparisons with the baseline that rest on a pair or more, under each setting. */
    public Stream<Comparison> comparisons(Metric metric) {
        return tallies().flatMap(tally -> tally.paired(metric).stream());
    }

    /** Returns the table of {@code summary.csv}: a row per group and algorithm, unrounded. */
    public Table table() {
        return Table.create("summary", SummaryTable.of(this));
    }

    /** Returns the header and rows of that table as text. It makes no table, since Tablesaw's first scans the class path. */
    public List<List<String>> cells() {
        return SummaryTable.cells(this);
    }
}
