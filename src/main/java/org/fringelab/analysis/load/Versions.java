package org.fringelab.analysis.load;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.analysis.Results.Folder;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.Row;

/**
 * Keeps different code apart where folders are merged. If a name stands for other code than in an earlier folder, it
 * gets the later folder's name added, as in {@code mine (two)}.
 */
final class Versions {
    private static final List<Column> NAMED = List.of(Column.ALGORITHM, Column.HEURISTIC, Column.DOMAIN);

    /**
     * One version of the code behind a cell.
     *
     * @param reads the hashes of what it has read. Two folders may have needed different files of it.
     * @param suffix what is added to the cell
     */
    private record Version(String code, Map<String, String> reads, String suffix) {}

    /** By column and cell. */
    private final Map<List<String>, List<Version>> versions = new HashMap<>();

    private final List<String> notes;

    Versions(List<String> notes) {
        this.notes = notes;
    }

    /** Returns what gives each of a folder's rows the names that it has in the merged results. */
    Consumer<Row> renamer(Folder folder) {
        return NAMED.stream()
                .map(column -> renamer(folder, column))
                .reduce(Consumer::andThen)
                .orElseThrow();
    }

    private Consumer<Row> renamer(Folder folder, Column column) {
        var names = new HashMap<String, String>();
        return run -> run.set(
                column,
                names.computeIfAbsent(
                        run.get(column),
                        cell -> cell + suffix(folder, column.header(), cell, code(folder.manifest(), column, run))));
    }

    private String suffix(Folder folder, String column, String cell, String code) {
        if (code.isEmpty()) {
            return "";
        }
        List<Version> known = versions.computeIfAbsent(List.of(column, cell), unused -> new ArrayList<>());
        Map<String, String> reads = folder.manifest().reads(column, cell);
        for (Version version : known) {
            if (version.code.equals(code)
                    && Maps.difference(version.reads, reads).entriesDiffering().isEmpty()) {
                version.reads.putAll(reads);
                return version.suffix;
            }
        }
        String own = " (" + folder.path().toAbsolutePath().normalize().getFileName() + ")";
        boolean taken = known.stream().anyMatch(version -> version.suffix.equals(own));
        String suffix = known.isEmpty() ? "" : taken ? " (version " + (known.size() + 1) + ")" : own;
        if (!known.isEmpty()) {
            String other = known.stream().anyMatch(version -> version.code.equals(code)) ? "data" : "code";
            notes.add("The " + column + " " + cell + " has other " + other + " in " + folder.path()
                    + " than in an earlier folder, so it stands apart as " + cell + suffix + ".");
        }
        known.add(new Version(code, new HashMap<>(reads), suffix));
        return suffix;
    }

    private static String code(Manifest manifest, Column column, Row run) {
        String cell = run.get(column);
        if (column != Column.ALGORITHM) {
            return manifest.code(column.header(), cell);
        }
        if (manifest.code(column.header(), cell).isEmpty()) {
            return filesOf(manifest, run.get(Column.STRATEGY));
        }
        return manifest.algorithms().stream()
                .filter(algorithm -> algorithm.label().equals(cell))
                .map(algorithm -> manifest.code(Column.HEURISTIC.header(), algorithm.heuristic()))
                .collect(Collectors.joining("", manifest.code(column.header(), cell), ""));
    }

    /** Format 1 has only the hashes of files. A built-in has none, and stands for Fringelab's version. */
    private static String filesOf(Manifest manifest, String strategy) {
        boolean builtIn = strategy.equals(strategy.toLowerCase(Locale.ROOT));
        Stream<String> hashes = builtIn
                ? manifest.batches().stream().map(Manifest.Batch::version)
                : manifest.inputs().entrySet().stream()
                        .filter(input ->
                                input.getKey().matches("(.*[/\\\\])?" + Pattern.quote(strategy) + "\\.java|.*\\.jar"))
                        .map(Map.Entry::getValue);
        return hashes.distinct().sorted().collect(Collectors.joining(" "));
    }
}
