package org.fringelab.analysis.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Improvement;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results.Folder;
import org.fringelab.analysis.Setting;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Row;
import org.fringelab.results.RunsFile;

/** The rows of {@code solutions.csv}: for each search, those of the first repeat that was saved. */
public final class Improvements {
    private record SearchId(String query, Setting setting, String algorithm) {}

    private record Repeat(List<String> id, List<Improvement> found) {}

    private final Map<SearchId, Repeat> bySearch = new HashMap<>();
    private final Measurements all;

    Improvements(Measurements all) {
        this.all = all;
    }

    void read(Folder folder, Consumer<Row> renamer) {
        Path file = folder.path().resolve(ResultFiles.SOLUTIONS);
        if (Files.exists(file)) {
            RunsFile.open(file).forEach(renamer.andThen(this::add));
        }
    }

    private void add(Row row) {
        List<String> id = List.of(row.get(Column.BATCH), row.get(Column.REPEAT));
        Repeat first = bySearch.computeIfAbsent(
                new SearchId(row.get(Column.QUERY), all.settingOf(row), row.get(Column.ALGORITHM)),
                unused -> new Repeat(id, new ArrayList<>()));
        double cost = row.number(Column.COST);
        // A search that was cut off and run again has its first paths twice.
        if (first.id.equals(id)
                && (first.found.isEmpty()
                        || cost < first.found.get(first.found.size() - 1).cost())) {
            first.found.add(new Improvement(cost, row.number(Column.NANOS), row.number(Column.EXPANDED)));
        }
    }

    /** Returns a row's paths in the order found. A search that reported none has its answer, and a wrong one nothing. */
    public List<Improvement> of(int row) {
        Setting own = all.setting(axis -> axis.equals(Dimension.HEURISTIC)
                ? all.text(row, Column.HEURISTIC)
                : all.cases().setting(row).part(axis.name()));
        Repeat saved = bySearch.get(
                new SearchId(all.text(row, Column.QUERY), own, all.cases().label(row)));
        if (all.outcome(row) == Outcome.WRONG || (saved == null && all.outcome(row) != Outcome.SOLVED)) {
            return List.of();
        }
        return saved == null
                ? List.of(new Improvement(
                        all.number(row, Column.COST), all.number(row, Column.NANOS), all.number(row, Column.EXPANDED)))
                : List.copyOf(saved.found);
    }
}
