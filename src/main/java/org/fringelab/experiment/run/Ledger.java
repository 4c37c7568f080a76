package org.fringelab.experiment.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.math.NumberUtils;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.results.Column;
import org.fringelab.results.Row;

/** Knows which rows of a plan exist, at one bit a row, and so which are missing. */
final class Ledger {
    private record Key(String fingerprint, int repeat) {}

    private final Conditions conditions;
    private final String baselineLabel;
    private final Map<String, Job> jobs = new HashMap<>();
    private final Map<String, Integer> maps = new HashMap<>();
    private final IdentityHashMap<List<PlannedQuery>, Map<String, Integer>> places = new IdentityHashMap<>();
    private final Map<Key, Map<String, BitSet>> byBatch = new HashMap<>();

    Ledger(Conditions conditions) {
        this.conditions = conditions;
        this.baselineLabel = conditions.plan().baseline();
        for (Job job : conditions.plan().jobs()) {
            jobs.put(conditions.fingerprint(job), job);
            maps.putIfAbsent(job.cell(Column.MAP_ID), maps.size());
        }
    }

    /** Returns whether the plan asks for this row. */
    boolean wants(Row row) {
        int repeat = repeatOf(row);
        return repeat >= 0 && repeat < conditions.repeats() && placeOf(row) >= 0;
    }

    /** Records a row, and returns whether it is both wanted and new. */
    boolean add(Row row) {
        if (!wants(row)) {
            return false;
        }
        BitSet rows = byBatch.computeIfAbsent(
                        new Key(row.get(Column.FINGERPRINT), repeatOf(row)), unused -> new HashMap<>())
                .computeIfAbsent(
                        conditions.timed()
                                ? row.get(Column.BATCH)
                                : conditions.batch().id(),
                        unused -> new BitSet());
        int place = placeOf(row);
        boolean isNew = !rows.get(place);
        rows.set(place);
        return isNew;
    }

    private static int repeatOf(Row row) {
        return NumberUtils.toInt(row.get(Column.REPEAT), -1);
    }

    private int placeOf(Row row) {
        Job job = jobs.get(row.get(Column.FINGERPRINT));
        return job == null
                ? -1
                : places.computeIfAbsent(job.queries(), Ledger::index).getOrDefault(row.get(Column.QUERY), -1);
    }

    private static Map<String, Integer> index(List<PlannedQuery> queries) {
        var index = new HashMap<String, Integer>();
        queries.forEach(query -> index.put(query.id(), index.size()));
        return index;
    }

    /** Returns what is missing from one shard. */
    List<Task> missing(Shard shard) {
        return missing().stream()
                .map(task -> task.only(query -> shardOf(task, query, shard.count()) == shard.number()))
                .filter(task -> task.size() > 0)
                .toList();
    }

    /** Returns how many rows each of so many shards lacks, leaving out the complete ones. */
    Map<Integer, Long> missingByShard(int count) {
        var sizes = new TreeMap<Integer, Long>();
        for (Task task : missing()) {
            task.queries().stream().forEach(query -> sizes.merge(shardOf(task, query, count), 1L, Long::sum));
        }
        return sizes;
    }

    private int shardOf(Task task, int query, int count) {
        return Shard.numberOf(requireNonNull(maps.get(task.job().cell(Column.MAP_ID))), maps.size(), query, count);
    }

    private List<Task> missing() {
        var tasks = new ArrayList<Task>();
        var comparisons = conditions.plan().jobs().stream()
                .collect(groupingBy(
                        job -> List.of(job.workload().fingerprint(), job.cell(Column.HEURISTIC)),
                        LinkedHashMap::new,
                        toList()));
        for (List<Job> rivals : comparisons.values()) {
            for (int repeat = 0; repeat < conditions.repeats(); repeat++) {
                addMissing(rivals, repeat, tasks);
            }
        }
        return tasks;
    }

    /** A row is settled once its batch holds the baseline's row too. Until then, this batch must get both. */
    private void addMissing(List<Job> rivals, int repeat, List<Task> tasks) {
        Job baseline = rivals.stream()
                .filter(job -> job.cell(Column.ALGORITHM).equals(baselineLabel))
                .findFirst()
                .orElse(null);
        var anyUnsettled = new BitSet();
        var unsettled = new ArrayList<BitSet>();
        for (Job job : rivals) {
            var open = new BitSet();
            open.set(0, job.queries().size());
            batches(job, repeat).forEach((batch, rows) -> {
                var settled = (BitSet) rows.clone();
                if (baseline != null) {
                    settled.and(batches(baseline, repeat).getOrDefault(batch, new BitSet()));
                }
                open.andNot(settled);
            });
            anyUnsettled.or(open);
            unsettled.add(open);
        }
        for (int i = 0; i < rivals.size(); i++) {
            Job job = rivals.get(i);
            BitSet open = job.cell(Column.ALGORITHM).equals(baselineLabel) ? anyUnsettled : unsettled.get(i);
            open.andNot(batches(job, repeat).getOrDefault(conditions.batch().id(), new BitSet()));
            tasks.add(new Task(job, repeat, open));
        }
    }

    private Map<String, BitSet> batches(Job job, int repeat) {
        return byBatch.getOrDefault(new Key(conditions.fingerprint(job), repeat), Map.of());
    }
}
