package org.fringelab.experiment.store;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fringelab.experiment.config.Config;
import org.fringelab.io.Digests;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.Row;

/** Counts the saved rows that a plan does not ask for, and tells what has changed since they were made. */
public final class Changes {
    private static final int MOST_SHOWN = 5;

    private final PlannedRows planned;
    private final Map<String, Set<String>> plannedCells = new LinkedHashMap<>();
    private final Set<String> reasons = new LinkedHashSet<>();
    private long rows;

    Changes(PlannedRows planned) {
        this.planned = planned;
        var columns = new ArrayList<>(List.of(Column.ALGORITHM.header(), Column.MAP.header()));
        columns.addAll(planned.plan().schema().axisNames());
        for (String column : columns) {
            plannedCells.put(
                    column,
                    planned.plan().jobs().stream().map(job -> job.cell(column)).collect(toSet()));
        }
    }

    /** Returns a hash of each thing that rows depend on, by its name in messages. */
    static Map<String, String> parts(PlannedRows planned) {
        Config config = planned.plan().config();
        var parts = new TreeMap<String, String>();
        parts.put("Fringelab's version", PlannedRows.VERSION);
        parts.put("Fringelab's searching code", planned.core());
        parts.put("the limits", config.limits().toString());
        parts.put("the seed", Long.toString(config.seed()));
        parts.put("whether times are taken", Boolean.toString(planned.timed()));
        config.algorithms().forEach(each -> parts.put("the options of " + each.label(), each.optionsText()));
        for (Column column : PlannedRows.CODED) {
            planned.code(column)
                    .forEach((cell, hash) -> parts.put("the code of " + column.header() + " " + cell, hash));
        }
        planned.plan()
                .inputs()
                .forEach((path, hash) -> parts.merge(path.replaceFirst(".*[/\\\\]", ""), hash, Digests::of));
        return parts;
    }

    /** Compares the plan with the one that the folder was last run for. */
    void since(Manifest manifest) {
        if (manifest.planned().parts().isEmpty()) {
            reasons.add("Fringelab's version changed");
        }
        parts(planned).forEach((name, hash) -> {
            if (!manifest.planned().parts().getOrDefault(name, hash).equals(hash)) {
                reasons.add(name + " changed");
            }
        });
        // Of one algorithm under two labels, the second's rows go, whichever label was dropped.
        Set<String> labels = plannedCells.getOrDefault(Column.ALGORITHM.header(), Set.of());
        if (manifest.algorithms().size() > planned.plan().config().algorithms().size()) {
            manifest.algorithms().stream()
                    .filter(algorithm -> !labels.contains(algorithm.label()))
                    .forEach(algorithm -> reasons.add("algorithm " + algorithm.label() + " is no longer in the plan"));
        }
        planned.pluginInputs().changesSince(manifest).forEach(reasons::add);
    }

    void add(Row row, boolean lackedHeap) {
        rows++;
        if (planned.jobOf(row) != null) {
            reasons.add(
                    lackedHeap
                            ? "there is more heap for searches that ran out of it"
                            : "the config has other queries or fewer repeats");
        }
        plannedCells.entrySet().stream()
                .filter(column -> row.has(column.getKey()) && !column.getValue().contains(row.get(column.getKey())))
                .findFirst()
                .ifPresent(column ->
                        reasons.add(column.getKey() + " " + row.get(column.getKey()) + " is no longer in the plan"));
    }

    public long rows() {
        return rows;
    }

    /** Returns the reasons, as clauses. */
    @Override
    public String toString() {
        String shown = String.join("; ", reasons.stream().limit(MOST_SHOWN).toList());
        if (reasons.size() > MOST_SHOWN) {
            return shown + "; and " + (reasons.size() - MOST_SHOWN) + " more";
        }
        return reasons.isEmpty() ? "the config's instances or settings changed" : shown;
    }
}
