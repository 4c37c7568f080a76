package org.fringelab.analysis.load;

import static org.fringelab.results.Column.CHECK;
import static org.fringelab.results.Column.GOAL;
import static org.fringelab.results.Column.MAP;
import static org.fringelab.results.Column.QUERY;
import static org.fringelab.results.Column.START;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Setting;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.Numbers;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.results.RunsFile;

/**
 * Adds another program's rows to the measurements. Each row is matched to a query and setting of the folders, and its
 * cost is held against theirs. Without folders, the rows stand for themselves.
 */
final class Importer {
    /** What a matched row takes from the folders, besides its setting. */
    private static final List<Column> COPIED = List.of(
            QUERY,
            Column.SET,
            MAP,
            Column.MAP_ID,
            Column.INSTANCE,
            START,
            GOAL,
            Column.STATES,
            Column.OPTIMAL_COST,
            Column.PUBLISHED_COST);

    private static final List<String> BLOCKED_BY_WARTHOG = List.of("swamp", "water");

    private final Measurements all;
    private final int ownRows;
    private final Map<String, List<String>> features;
    private final Map<String, Map<String, IntList>> indexes = new HashMap<>();

    /** What became of one file's rows. */
    private static final class Counts {
        int imported;
        int unmatched;
        int otherRules;
        int zeroTimes;
    }

    /** Takes the features of the maps by their ids, such as {@code swamp}. */
    public Importer(Measurements all, Map<String, List<String>> features) {
        this.features = features;
        this.all = all;
        ownRows = all.size();
    }

    /** Imports a file, and says in sentences what became of its rows. */
    public List<String> read(Path file) {
        var runs = new ForeignRuns(RunsFile.open(file));
        boolean warthog = runs.fromWarthog();
        var counts = new Counts();
        all.beginSource(file.toString());
        runs.forEach(run -> {
            // A clock that is too coarse reads 0, and any time put in its place would decide the geometric mean.
            boolean zeroTime = run.number(Column.NANOS) == 0;
            if (zeroTime) {
                run.set(Column.NANOS, "");
            }
            if (ownRows == 0) {
                identify(run, warthog);
                add(run, all.settingOf(run));
            } else {
                int[] cases = matches(run, warthog);
                if (cases.length == 0) {
                    counts.unmatched++;
                    return;
                }
                if (warthog
                        && !Collections.disjoint(
                                BLOCKED_BY_WARTHOG,
                                features.getOrDefault(all.text(cases[0], Column.MAP_ID), List.of()))) {
                    counts.otherRules++;
                    return;
                }
                Arrays.stream(cases).forEach(first -> addTo(first, run));
            }
            counts.imported++;
            counts.zeroTimes += zeroTime && Outcome.of(run) == Outcome.SOLVED ? 1 : 0;
        });
        return describe(file, counts);
    }

    private static List<String> describe(Path file, Counts counts) {
        if (counts.imported + counts.otherRules == 0) {
            throw new InputException(
                    file,
                    counts.unmatched == 0
                            ? "it has no rows"
                            : "none of its " + counts.unmatched
                                    + " rows matches a query and setting of the results folders");
        }
        var notes = new ArrayList<String>();
        notes.add(file.getFileName() + ": imported " + Numbers.count(counts.imported, "row")
                + (counts.unmatched == 0
                        ? ""
                        : ", and left out " + counts.unmatched + " with no matching query and setting")
                + ".");
        if (counts.otherRules > 0) {
            notes.add(file.getFileName() + ": left out " + Numbers.count(counts.otherRules, "row")
                    + " on maps with swamp or water. Warthog blocks those cells, and so solves another problem.");
        }
        if (counts.zeroTimes > 0) {
            notes.add(file.getFileName() + ": left out a time of 0 in " + Numbers.count(counts.zeroTimes, "row")
                    + ", so its times lack the shortest searches.");
        }
        return notes;
    }

    private static void identify(Row run, boolean warthog) {
        if (!run.has(QUERY)) {
            requireIdentity(run);
            String set = run.has(Column.SET) ? run.get(Column.SET) + "/" : "";
            String place = run.has(Column.INSTANCE) ? instance(run) : run.get(START) + " to " + run.get(GOAL);
            run.set(QUERY, set + (warthog ? stem(run.get(MAP)) : run.get(MAP)) + "#" + place);
        }
        if (!run.has(Column.MAP_ID)) {
            run.set(Column.MAP_ID, run.get(MAP));
        }
    }

    private static void requireIdentity(Row run) {
        if (!run.has(MAP) || !(run.has(Column.INSTANCE) || (run.has(START) && run.has(GOAL)))) {
            throw run.error("the row needs a query, or a map with an instance, or a map with a start and a goal");
        }
    }

    private static String instance(Row run) {
        return String.valueOf((long) run.number(Column.INSTANCE));
    }

    /** Returns the first row of each case that a run fits. */
    private int[] matches(Row run, boolean warthog) {
        int[] cases = candidates(run, warthog)
                .intStream()
                .filter(row -> agrees(run, row, warthog))
                .toArray();
        // Dijkstra's algorithm uses no heuristic, so it stands beside the others under each one.
        boolean underEachHeuristic = warthog && !run.has(Column.HEURISTIC);
        for (int other : cases) {
            if (!all.text(other, QUERY).equals(all.text(cases[0], QUERY))) {
                throw run.error("the row fits both " + Fields.quote(all.text(cases[0], QUERY)) + " and "
                        + Fields.quote(all.text(other, QUERY)) + "; add a column 'query' or 'set'");
            }
            if (other != cases[0] && !underEachHeuristic) {
                throw run.error(
                        "the row fits both '" + all.cases().setting(cases[0]).label() + "' and '"
                                + all.cases().setting(other).label() + "'; add the columns that tell them apart");
            }
        }
        return cases;
    }

    private void addTo(int first, Row run) {
        int reference = bestChecked(first);
        COPIED.forEach(column -> run.set(column, cell(reference, column)));
        Setting setting = all.cases().setting(reference);
        setting.parts().forEach(run::set);
        check(run, reference);
        add(run, setting);
    }

    /** Returns a row of the same case with a confirmed answer, if there is one. The first may have reached a limit. */
    private int bestChecked(int first) {
        return IntStream.range(0, all.cases().labels().size())
                .map(algorithm -> all.cases().row(all.cases().caseOf(first), algorithm))
                .filter(row -> row >= 0 && row < ownRows && all.text(row, CHECK).equals("ok"))
                .findFirst()
                .orElse(first);
    }

    private String cell(int row, Column column) {
        return column.type() == Column.Type.TEXT ? all.text(row, column) : Numbers.cell(all.number(row, column));
    }

    private IntList candidates(Row run, boolean warthog) {
        if (run.has(QUERY)) {
            return find("query", run.get(QUERY), row -> all.text(row, QUERY));
        }
        requireIdentity(run);
        String map = stem(run.get(MAP));
        if (!run.has(Column.INSTANCE)) {
            return find(
                    "ends",
                    map + " " + run.get(START) + " " + run.get(GOAL),
                    row -> stem(all.text(row, MAP)) + " " + all.text(row, START) + " " + all.text(row, GOAL));
        }
        return find(
                warthog ? "scenario" : "map",
                map + "#" + instance(run),
                row -> (warthog ? scenario(all.text(row, QUERY)) : stem(all.text(row, MAP))) + "#"
                        + (long) all.number(row, Column.INSTANCE));
    }

    /** Returns the first row of each case with this key. Each kind of key has an index, built when first needed. */
    private IntList find(String indexName, String key, IntFunction<String> keyOfRow) {
        Map<String, IntList> index = indexes.computeIfAbsent(indexName, unused -> {
            var fresh = new HashMap<String, IntList>();
            int nextCase = 0;
            for (int row = 0; row < ownRows; row++) {
                if (all.cases().caseOf(row) == nextCase) {
                    nextCase++;
                    fresh.computeIfAbsent(keyOfRow.apply(row), none -> new IntArrayList(1))
                            .add(row);
                }
            }
            return fresh;
        });
        return index.getOrDefault(key, IntList.of());
    }

    /** Returns a file's name without its folders and without {@code .map} and {@code .scen}. */
    private static String stem(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
                .replaceFirst("(\\.map)?(\\.scen)?$", "");
    }

    /** Returns the stem of the scenario file that a query's id names; random pairs on a map name none. */
    private static String scenario(String query) {
        int end = query.lastIndexOf(".scen");
        return end < 0 ? "" : stem(query.substring(0, end));
    }

    private boolean agrees(Row run, int row, boolean warthog) {
        for (Dimension axis : all.axes()) {
            String ours = all.cases().setting(row).part(axis.name());
            // Warthog knows no terrain costs, so its empty cell counts.
            boolean stated = run.has(axis.name()) || (warthog && axis.applies(""));
            if (stated && axis.applies(ours) && !run.get(axis.name()).equalsIgnoreCase(ours)) {
                return false;
            }
        }
        for (Column column : List.of(Column.SET, START, GOAL)) {
            if (run.has(column) && !run.get(column).equals(all.text(row, column))) {
                return false;
            }
        }
        return !Check.differ(run.number(Column.PUBLISHED_COST), all.number(row, Column.PUBLISHED_COST));
    }

    /** No path is imported, so the cost is all that can be checked. A verdict against the row is kept. */
    private void check(Row run, int reference) {
        if (all.outcome(reference) == Outcome.INVALID_QUERY) {
            run.set(Column.STATUS, Row.INVALID_QUERY).set(CHECK, Check.UNCHECKED.toString());
        } else if (run.check().isWrong()) {
            return;
        }
        double optimum =
                all.provesNoPath(reference) ? Double.POSITIVE_INFINITY : all.number(reference, Column.OPTIMAL_COST);
        var promise = new Promise(run.has(Column.BOUND) ? run.number(Column.BOUND) : 1, false);
        Check verdict = run.status()
                .map(status -> Check.ofRounded(status, run.number(Column.COST), optimum, promise))
                .orElse(Check.UNCHECKED);
        run.set(CHECK, verdict.toString()).set(Column.REFERENCE, verdict == Check.UNCHECKED ? "" : "cost");
    }

    private void add(Row run, Setting setting) {
        var batch = new Timings.TimedBatch("imported " + run.get(Column.BATCH), "", run.get(Column.MACHINE), "");
        all.add(run, setting, batch);
    }
}
