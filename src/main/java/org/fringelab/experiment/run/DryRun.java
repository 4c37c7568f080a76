package org.fringelab.experiment.run;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.store.Changes;
import org.fringelab.experiment.store.SavedRows;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.search.Limits;
import org.jspecify.annotations.Nullable;

/** What a dry run prints. */
final class DryRun {
    private DryRun() {}

    static void print(
            Conditions conditions, RunSettings settings, SavedRows saved, @Nullable Changes stale, PrintWriter out) {
        Plan plan = conditions.plan();
        line(out, "name", plan.config().name());
        line(out, "folder", settings.folder());
        line(out, "maps", cells(conditions, Column.MAP_ID.header()).size());
        line(out, "queries", queries(plan));
        var axes = new ArrayList<>(plan.schema().axisNames());
        axes.set(axes.indexOf(Column.DOMAIN.header()), Column.SET.header());
        axes.add(Column.ALGORITHM.header());
        for (String axis : axes) {
            List<String> values = cells(conditions, axis);
            if (!values.isEmpty()) {
                line(out, axis, String.join(", ", values));
            }
        }
        plan.config().algorithms().stream()
                .map(Recipe::program)
                .filter(Objects::nonNull)
                .forEach(program -> line(out, "command", String.join(" ", program.words())));
        line(out, "baseline", plan.comparedBaseline());
        line(out, "limits", limits(plan.config().limits()));
        line(out, "repeats", conditions.timed() ? conditions.repeats() : "1, counts only");
        line(out, "size", Numbers.count(plan.searches() * conditions.repeats(), "row"));
        List<Task> tasks = conditions.missing(saved, settings.shard());
        int jvms = Round.schedule(tasks, conditions, settings.shard()).stream()
                .mapToInt(round -> round.jvms().size())
                .sum();
        String where = settings.slurm()
                ? "Slurm tasks: "
                        + conditions
                                .missing(saved, plan.config().slurm().tasks())
                                .size()
                : "JVMs: " + jvms + ", searching at once: " + conditions.runners();
        line(out, "to run", Numbers.count(tasks.stream().mapToLong(Task::size).sum(), "row") + " (" + where + ")");
        if (stale != null && stale.rows() > 0) {
            line(out, "to move", Numbers.count(stale.rows(), "row") + " into " + ResultFiles.SUPERSEDED + ": " + stale);
        }
        plan.notes().forEach(note -> line(out, "note", note));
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

    private static List<String> cells(Conditions conditions, String column) {
        return conditions.plan().jobs().stream()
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
        out.printf(Locale.ROOT, "%-15s %s%n", key, value);
    }
}
