package org.fringelab.experiment.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;
import org.fringelab.experiment.plan.Job;
import org.fringelab.results.Column;
import org.fringelab.results.Row;

/** Knows which rows of a plan exist, at one bit a row, and so which are missing. */
public final class SavedRows {
    /** The heap of one machine varies a little from boot to boot. */
    private static final double MORE_HEAP = 1.05;

    private record JobRepeat(String fingerprint, int repeat) {}

    private final PlannedRows planned;
    private final String batch;
    private final long heapBytes;
    private final Map<JobRepeat, Map<String, BitSet>> byBatch = new HashMap<>();

    /** Takes the batch that new rows would join, and the heap that their searches would have. */
    public SavedRows(PlannedRows planned, String batch, long heapBytes) {
        this.planned = planned;
        this.batch = batch;
        this.heapBytes = heapBytes;
    }

    /** Returns whether the plan asks for this row, and running it again could end no better. */
    boolean wants(Row row) {
        int repeat = keyOf(row).repeat;
        return repeat >= 0 && repeat < planned.repeats() && planned.placeOf(row) >= 0 && !lackedHeap(row);
    }

    boolean lackedHeap(Row row) {
        return MORE_HEAP * row.number(Column.HEAP_BYTES) < heapBytes;
    }

    /** Returns whether a wanted row, or that of a solution, has been recorded. */
    boolean has(Row row) {
        return wants(row) && rowsBeside(row).get(planned.placeOf(row));
    }

    /** Records a row, and returns whether it is both wanted and new. */
    boolean add(Row row) {
        boolean isNew = wants(row) && !rowsBeside(row).get(planned.placeOf(row));
        if (isNew) {
            rowsBeside(row).set(planned.placeOf(row));
        }
        return isNew;
    }

    /** Records a row that was set aside, and returns whether it comes back. One that lacked heap stays replaced. */
    boolean restore(Row row) {
        boolean replaced = row.has(Column.HEAP_BYTES)
                && wants(row)
                && byBatch.getOrDefault(keyOf(row), Map.of()).values().stream()
                        .anyMatch(rows -> rows.get(planned.placeOf(row)));
        return add(row) && !replaced;
    }

    private BitSet rowsBeside(Row row) {
        return byBatch.computeIfAbsent(keyOf(row), unused -> new HashMap<>())
                .computeIfAbsent(planned.timed() ? row.get(Column.BATCH) : batch, unused -> new BitSet());
    }

    private static JobRepeat keyOf(Row row) {
        return new JobRepeat(row.get(Column.FINGERPRINT), NumberUtils.toInt(row.get(Column.REPEAT), -1));
    }

    /**
     * Returns the places of the queries that each job lacks in one repeat, in the order of the plan's jobs. A row is
     * settled once its batch holds the baseline's row too. Until then, this batch must get both.
     */
    public List<BitSet> missing(int repeat) {
        List<Job> jobs = planned.plan().jobs();
        String compared = planned.plan().schema().compared();
        Map<Object, List<Job>> baselines = jobs.stream()
                .filter(job -> job.cell(compared).equals(planned.plan().comparedBaseline()))
                .collect(groupingBy(this::comparison));
        var missing = new IdentityHashMap<Job, BitSet>();
        jobs.forEach(job -> missing.put(job, unsettled(job, job, repeat)));
        for (Job job : jobs) {
            for (Job baseline : baselines.getOrDefault(comparison(job), List.of())) {
                if (compared.equals(Column.HEURISTIC.header()) || shareHeuristic(job, baseline)) {
                    BitSet open = unsettled(job, baseline, repeat);
                    requireNonNull(missing.get(job)).or(open);
                    requireNonNull(missing.get(baseline)).or(open);
                }
            }
        }
        missing.forEach((job, open) -> open.andNot(batches(job, repeat).getOrDefault(batch, new BitSet())));
        return jobs.stream().map(missing::get).toList();
    }

    /** Is equal for jobs that ask the same queries and differ only in what is compared, or in their heuristic. */
    private Object comparison(Job job) {
        var columns = new ArrayList<>(planned.plan().schema().axisNames());
        columns.add(Column.ALGORITHM.header());
        columns.removeAll(List.of(planned.plan().schema().compared(), Column.HEURISTIC.header()));
        List<String> cells = columns.stream().map(column -> job.cell(column)).toList();
        return List.of(job.queries().get(0).id(), job.queries().size(), cells);
    }

    /** An algorithm that carries its own heuristic is compared under each of the others. */
    private boolean shareHeuristic(Job job, Job other) {
        return job.cell(Column.HEURISTIC).equals(other.cell(Column.HEURISTIC))
                || job.ownHeuristic()
                || other.ownHeuristic();
    }

    private BitSet unsettled(Job job, Job baseline, int repeat) {
        var open = new BitSet();
        open.set(0, job.queries().size());
        batches(job, repeat).forEach((id, rows) -> {
            var settled = (BitSet) rows.clone();
            settled.and(batches(baseline, repeat).getOrDefault(id, new BitSet()));
            open.andNot(settled);
        });
        return open;
    }

    private Map<String, BitSet> batches(Job job, int repeat) {
        return byBatch.getOrDefault(new JobRepeat(planned.fingerprint(job), repeat), Map.of());
    }
}
