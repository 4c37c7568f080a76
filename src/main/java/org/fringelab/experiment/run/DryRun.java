package org.fringelab.experiment.run;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.search.Limits;

/** What a dry run prints. */
final class DryRun {
    private static final List<Column> AXES = List.of(
            Column.SET,
            Column.CONNECTIVITY,
            Column.DIAGONAL,
            Column.CORNER_CUTTING,
            Column.TERRAIN,
            Column.HEURISTIC,
            Column.ALGORITHM);

    private DryRun() {}

    static void print(Conditions conditions, RunSettings settings, ResultsFolder.Stock stock, PrintWriter out) {
        Plan plan = conditions.plan();
        line(out, "name", plan.config().name());
        line(out, "folder", settings.folder());
        line(out, "maps", cells(plan, Column.MAP_ID).size());
        line(out, "queries", queries(plan));
        for (Column axis : AXES) {
            List<String> values = cells(plan, axis);
            if (!values.isEmpty()) {
                line(out, axis.header(), String.join(", ", values));
            }
        }
        line(out, "baseline", plan.baseline());
        line(out, "limits", limits(plan.config().limits()));
        line(out, "repeats", conditions.timed() ? conditions.repeats() : "1, counts only");
        line(out, "size", Numbers.count(plan.searches() * conditions.repeats(), "row"));
        List<Task> tasks = stock.ledger().missing(settings.shard());
        int jvms = Round.schedule(tasks, conditions, settings.shard()).stream()
                .mapToInt(round -> round.labels().size())
                .sum();
        String where = settings.slurm()
                ? "Slurm tasks: "
                        + stock.ledger()
                                .missingByShard(plan.config().slurm().tasks())
                                .size()
                : "JVMs: " + jvms + ", searching at once: " + conditions.lanes();
        line(out, "to run", Numbers.count(tasks.stream().mapToLong(Task::size).sum(), "row") + " (" + where + ")");
        if (stock.stale() > 0) {
            line(out, "to move", Numbers.count(stock.stale(), "row") + " into " + ResultFiles.SUPERSEDED);
        }
        plan.leftOut().forEach(note -> line(out, "left out", note));
    }

    private static long queries(Plan plan) {
        return plan.jobs().stream()
                .collect(Collectors.toMap(job -> job.workload().fingerprint(), Job::queries, (first, same) -> first))
                .values()
                .stream()
                .flatMap(List::stream)
                .map(PlannedQuery::id)
                .distinct()
                .count();
    }

    private static List<String> cells(Plan plan, Column column) {
        return plan.jobs().stream()
                .map(job -> job.cell(column))
                .filter(cell -> !cell.isEmpty())
                .distinct()
                .toList();
    }

    private static String limits(Limits limits) {
        return Stream.of(
                        limits.expansions() == Long.MAX_VALUE ? "" : limits.expansions() + " expansions",
                        Double.isInfinite(limits.seconds()) ? "" : Numbers.exact(limits.seconds()) + " s",
                        limits.memoryBytes() == Long.MAX_VALUE ? "" : limits.memoryBytes() + " bytes")
                .filter(limit -> !limit.isEmpty())
                .collect(joining(", "));
    }

    private static void line(PrintWriter out, String key, Object value) {
        out.printf(Locale.ROOT, "%-16s%s%n", key, value);
    }
}
