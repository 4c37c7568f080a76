package org.fringelab.experiment.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Digests;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.experiment.run.worker.Reply;
import org.fringelab.io.Numbers;
import org.fringelab.io.Progress;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;

/** Turns answers into checked, saved rows. All lanes share it. */
final class Recorder {
    private final Conditions conditions;
    private final RunsWriter runs;
    private final Progress progress;
    private final Map<String, AtomicReferenceArray<OptionalLong>> optima = new ConcurrentHashMap<>();

    Recorder(Conditions conditions, RunsWriter runs, Progress progress) {
        this.conditions = conditions;
        this.runs = runs;
        this.progress = progress;
    }

    AnswerChecker checkerOf(Workload workload) {
        int size = workload.queries().size();
        return new AnswerChecker(
                workload, optima.computeIfAbsent(workload.fingerprint(), unused -> new AtomicReferenceArray<>(size)));
    }

    /** Saves the rows of the queries that cannot be searched, and returns the rest of the task. */
    Task saveInvalid(Task task) throws IOException {
        Task valid = task.only(place -> task.job().queries().get(place).invalid() == null);
        for (int place : task.queries().stream().toArray()) {
            PlannedQuery query = task.job().queries().get(place);
            String cause = query.invalid();
            if (cause != null) {
                runs.add(describe(blank(task), task, query)
                        .set(Column.STATUS, Row.INVALID_QUERY)
                        .set(Column.CHECK, Check.UNCHECKED.toString())
                        .set(Column.MESSAGE, cause));
            }
        }
        runs.save();
        progress.advance(task.size() - valid.size());
        return valid;
    }

    /**
     * Checks and saves the answers of one turn.
     *
     * @param places for each position in the worker's assignment, the query's place in the job
     */
    void save(Task task, int[] places, Reply reply, AnswerChecker checker) throws IOException {
        conditions.plan().inputs().keySet().stream()
                .filter(input -> input.endsWith(task.job().cell(Column.MAP)))
                .forEach(Digests::requireUnchanged);
        Row common = blank(task).set(Column.PREPROCESS_BYTES, reply.preprocessBytes());
        Promise promise = Promise.of(task.job().algorithm().create());
        for (Answer answer : reply.answers()) {
            int place = places[answer.position()];
            Row row = describe(common.copy(), task, task.job().queries().get(place));
            row.set(Column.STATUS, answer.status().map(Row::spell).orElse(Row.ERROR));
            answer.route().ifPresent(route -> row.set(Column.PATH_LENGTH, Math.max(0, route.moves())));
            answer.counters()
                    .ifPresent(counters -> row.set(Column.EXPANDED, counters.expanded())
                            .set(Column.REEXPANDED, counters.reexpanded())
                            .set(Column.GENERATED, counters.generated())
                            .set(Column.VISITED, counters.visited())
                            .set(Column.ITERATIONS, counters.iterations())
                            .set(Column.PEAK_NODES, counters.peakNodes())
                            .set(Column.MEMORY_BYTES, counters.memoryBytes()));
            if (conditions.timed()) {
                row.set(Column.NANOS, answer.nanos()).set(Column.PREPROCESS_NANOS, reply.preprocessNanos());
            }
            String remark = checker.judge(place, answer, promise, row);
            runs.add(row.set(
                    Column.MESSAGE,
                    Stream.of(answer.message(), remark)
                            .filter(text -> !text.isEmpty())
                            .collect(joining("; "))));
        }
        runs.save();
        progress.advance(reply.answers().size());
    }

    private Row blank(Task task) {
        var row = new Row();
        task.job().cells().forEach(row::set);
        return row.set(Column.REPEAT, task.repeat())
                .set(Column.BATCH, conditions.batch().id())
                .set(Column.MACHINE, conditions.batch().machine())
                .set(Column.FINGERPRINT, conditions.fingerprint(task.job()));
    }

    private static Row describe(Row row, Task task, PlannedQuery query) {
        Double published = task.job().workload().publishedApplies() ? query.published() : null;
        // Scenario files spell "no path" as a length of 0.
        return row.set(Column.QUERY, query.id())
                .set(Column.INSTANCE, query.instance())
                .set(Column.START, query.startText())
                .set(Column.GOAL, query.goalText())
                .set(
                        Column.PUBLISHED_COST,
                        published == null ? "" : Numbers.exact(published.isInfinite() ? 0 : published));
    }
}
