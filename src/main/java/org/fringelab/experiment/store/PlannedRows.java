package org.fringelab.experiment.store;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.family.Families;
import org.fringelab.io.Digests;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/** The rows that a plan asks for. A saved row is one of them if its fingerprint, instance and repeat say so. */
public final class PlannedRows {
    /** Fringelab's version. A release may time searches in another way, so its rows are its own. */
    public static final String VERSION =
            Objects.requireNonNullElse(PlannedRows.class.getPackage().getImplementationVersion(), "unreleased");

    /** The columns whose cells name code. */
    static final List<Column> CODED = List.of(Column.DOMAIN, Column.HEURISTIC, Column.ALGORITHM);

    private static final CharMatcher RESPELT = CharMatcher.anyOf("0,.");

    private final Plan plan;
    private final boolean timed;
    private final SearchCode ours = SearchCode.running();
    private final String core = ours.core();
    private final PluginInputs pluginInputs;
    private final Map<String, Job> jobs = new TreeMap<>();
    private final IdentityHashMap<Job, String> fingerprints = new IdentityHashMap<>();
    private final IdentityHashMap<List<PlannedQuery>, Map<String, Integer>> places = new IdentityHashMap<>();
    private final Map<Column, Map<String, String>> code = new HashMap<>();

    /**
     * Works out the fingerprints.
     *
     * @param timed whether the rows have times, which the command line may decide against the config
     * @param folder where they go, which knows what plug-ins have read before
     * @param jvmFlags the user's flags for the workers
     */
    public PlannedRows(Plan plan, boolean timed, Path folder, List<String> jvmFlags) {
        this.plan = plan;
        this.timed = timed;
        pluginInputs = new PluginInputs(plan.inputs().keySet(), jvmFlags);
        if (!plan.plugins().isEmpty()) {
            ResultsFolder.manifestsAround(folder).forEach(pluginInputs::merge);
        }
        for (Job job : plan.jobs()) {
            Map<Column, String> hashes = codeOf(job);
            hashes.forEach((column, hash) -> code.computeIfAbsent(column, unused -> new TreeMap<>())
                    .merge(job.cell(column), hash, (known, own) -> known.contains(own) ? known : known + own));
            // The letter keeps spreadsheets from seeing a number.
            String fingerprint = "f"
                    + Digests.of(job.fingerprint(), VERSION, core, hashes, pluginInputs.versionsOf(job), timed)
                            .substring(0, Row.FINGERPRINT_LENGTH - 1);
            jobs.put(fingerprint, job);
            fingerprints.put(job, fingerprint);
            places.computeIfAbsent(job.queries(), PlannedRows::index);
        }
        pluginInputs.takeFromPlanning();
    }

    private Map<Column, String> codeOf(Job job) {
        Recipe<Strategy> algorithm = job.algorithm();
        Workload workload = job.workload();
        String family = ours.behind(Families.named(job.cell(Column.DOMAIN)).getClass());
        var hashes = new EnumMap<Column, String>(Column.class);
        hashes.put(Column.DOMAIN, family + usersCode(workload.plugins()));
        hashes.put(Column.HEURISTIC, usersCode(job.heuristic().plugins()));
        hashes.put(
                Column.ALGORITHM,
                algorithm.plugin() == null
                        ? Digests.of(ours.behind(algorithm.create().getClass()), algorithm.identity())
                        : usersCode(List.of(algorithm.plugin())));
        hashes.values().removeIf(String::isEmpty);
        return hashes;
    }

    private String usersCode(List<Plugin> plugins) {
        return plugins.isEmpty()
                ? ""
                : Digests.ofAll(plugins.stream().map(plugin -> plugin.className() + ours.behind(plugin)));
    }

    private static Map<String, Integer> index(List<PlannedQuery> queries) {
        var index = new HashMap<String, Integer>();
        queries.forEach(query -> index.put(Integer.toString(query.instance()), index.size()));
        return index;
    }

    public Plan plan() {
        return plan;
    }

    public boolean timed() {
        return timed;
    }

    public int repeats() {
        return timed ? plan.config().repeats() : 1;
    }

    /** Returns a hash of all the jobs and the code behind them. */
    public String id() {
        return Digests.ofAll(jobs.keySet().stream());
    }

    String fingerprint(Job job) {
        return requireNonNull(fingerprints.get(job));
    }

    PluginInputs pluginInputs() {
        return pluginInputs;
    }

    /** Returns a hash of the code that every search uses. */
    String core() {
        return core;
    }

    /** Returns a hash of the other code behind each cell of a column. */
    Map<String, String> code(Column column) {
        return code.getOrDefault(column, Map.of());
    }

    /** Returns the job that a row belongs to, or null. */
    public @Nullable Job jobOf(Row row) {
        return jobs.get(row.get(Column.FINGERPRINT));
    }

    /** Returns the place of a row's query in its job, or -1. */
    int placeOf(Row row) {
        Job job = jobOf(row);
        Integer place =
                job == null ? null : requireNonNull(places.get(job.queries())).get(row.get(Column.INSTANCE));
        if (job == null || place == null) {
            return -1;
        }
        // A fingerprint covers a list's seed, and not the code that draws its queries.
        PlannedQuery query = job.queries().get(place);
        boolean same = !row.has(Column.START)
                || (spells(row.get(Column.START), query.startText()) && spells(row.get(Column.GOAL), query.goalText()));
        return same ? place : -1;
    }

    /** A spreadsheet takes the cell 100,200 or the node 007 for a number, and saves 100200, 100,2 or 7. */
    private static boolean spells(String cell, String state) {
        return cell.equals(state) || RESPELT.removeFrom(cell).equalsIgnoreCase(RESPELT.removeFrom(Row.oneLine(state)));
    }

    /** Gives a wanted row the names that its job and query have now, and tells whether it had others. */
    boolean rename(Row row) {
        Row before = row.copy();
        return !identify(row, requireNonNull(jobOf(row)), placeOf(row)).hasCellsOf(before);
    }

    /** Sets the cells that say which job and query a row is of. */
    public Row identify(Row row, Job job, int place) {
        PlannedQuery query = job.queries().get(place);
        job.columns().forEach(row::set);
        return row.set(Column.FINGERPRINT, fingerprint(job))
                .set(Column.QUERY, query.id())
                .set(Column.INSTANCE, query.instance())
                .set(Column.START, query.startText())
                .set(Column.GOAL, query.goalText());
    }
}
