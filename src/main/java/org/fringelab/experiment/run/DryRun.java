package org.fringelab.experiment.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.store.Changes;
import org.fringelab.experiment.store.ResultsFolder;
import org.fringelab.experiment.store.SavedRows;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.search.Limits;

/** What a dry run prints. */
final class DryRun {
    private DryRun() {}

    static void print(Conditions conditions, PrintWriter out) throws IOException {
        RunSettings settings = conditions.settings();
        var folder = new ResultsFolder(settings.folder(), conditions.rows());
        SavedRows saved = conditions.noneSaved();
        Changes stale = settings.fresh() ? null : folder.survey(saved);
        Plan plan = conditions.plan();
        line(out, "name", plan.config().name());
        line(out, "folder", settings.folder());
        line(out, "maps", cells(plan, Column.MAP_ID.header()).size());
        line(out, "queries", queries(plan));
        var axes = new ArrayList<>(plan.schema().axisNames());
        axes.set(axes.indexOf(Column.DOMAIN.header()), Column.SET.header());
        axes.add(Column.ALGORITHM.header());
        for (String axis : axes) {
            List<String> values = cells(plan, axis);
            if (!values.isEmpty()) {
                line(out, axis, String.join(", ", values));
            }
        }
        plan.config().algorithms().stream()
                .map(Recipe::program)
                .filter(Objects::nonNull)
                .forEach(program -> line(out, "command", String.join(" ", program.words())));
        line(out, "baseline", plan.comparedBaseline());
        line(out, "limits", limits(conditions.limits()));
        int repeats = conditions.rows().repeats();
        line(out, "repeats", conditions.timed() ? repeats : "1, counts only");
        line(out, "size", Numbers.count(plan.searches() * repeats, "row"));
        List<Task> tasks = conditions.missing(saved);
        int jvms = Round.schedule(tasks, conditions).stream()
                .mapToInt(round -> round.jvms().size())
                .sum();
        String where = settings.slurm()
                ? "Slurm tasks: "
                        + conditions
                                .missing(saved, plan.config().slurm().tasks())
                                .size()
                : "JVMs: " + jvms + ", searching at once: " + conditions.runners();
        line(out, "to run", Numbers.count(Task.size(tasks), "row") + " (" + where + ")");
        if (stale != null && stale.rows() > 0) {
            line(out, "to move", Numbers.count(stale.rows(), "row") + " into " + ResultFiles.SUPERSEDED + ": " + stale);
        }
        plan.notes().forEach(note -> line(out, "note", note));
    }

    private static long queries(Plan plan) {
        return plan.workloads().stream()
                .flatMap(workload -> workload.queries().stream())
                .map(PlannedQuery::id)
                .distinct()
                .count();
    }

    private static List<String> cells(Plan plan, String column) {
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
        out.printf(Locale.ROOT, "%-15s %s%n", key, value);
    }
}
