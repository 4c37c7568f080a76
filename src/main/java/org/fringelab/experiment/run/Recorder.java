package org.fringelab.experiment.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Program;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.experiment.program.Claim;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.experiment.run.worker.Reply;
import org.fringelab.experiment.store.ResultsFolder;
import org.fringelab.io.Digests;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.Progress;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;
import org.fringelab.results.Schema;
import org.fringelab.search.Counters;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Status;

/** Turns answers into checked, saved rows. All runners share it. */
final class Recorder implements Closeable {
    private final Conditions conditions;
    private final ResultsFolder folder;
    private final RunsWriter runs;
    private final RunsWriter solutions;
    private final LastVersions lastVersions;
    private final Progress progress;
    private final Map<String, Optima> optima = new HashMap<>();
    private final Set<String> counters = ConcurrentHashMap.newKeySet();

    Recorder(
            Conditions conditions, ResultsFolder folder, LastVersions lastVersions, List<Task> tasks, Progress progress)
            throws IOException {
        this.conditions = conditions;
        this.folder = folder;
        this.runs = folder.openRuns();
        this.solutions = folder.openSolutions();
        this.lastVersions = lastVersions;
        this.progress = progress;
        for (Task task : tasks) {
            Workload workload = task.job().workload();
            optima.computeIfAbsent(workload.fingerprint(), unused -> new Optima(workload))
                    .expect(task, isTrusted(task.job()));
        }
    }

    private boolean isTrusted(Job job) {
        return job.plugins().isEmpty()
                && job.algorithm().program() == null
                && job.cell(Column.BOUND).equals("1");
    }

    Optima optimaOf(Workload workload) {
        return requireNonNull(optima.get(workload.fingerprint()));
    }

    /** Saves the rows of the queries that cannot be searched, and returns the rest of the task. */
    Task saveInvalid(Task task) throws IOException {
        Task valid = task.only(place -> task.job().queries().get(place).invalid() == null);
        for (int place : task.queries().stream().toArray()) {
            String cause = task.job().queries().get(place).invalid();
            if (cause != null) {
                runs.add(blank(task, place)
                        .set(Column.STATUS, Row.INVALID_QUERY)
                        .set(Column.CHECK, Check.UNCHECKED.toString())
                        .set(Column.MESSAGE, cause));
            }
        }
        if (valid.size() < task.size()) {
            runs.save();
            progress.advance(task.size() - valid.size());
        }
        return valid;
    }

    /**
     * Checks and saves the answers of one turn.
     *
     * @param places for each position in the worker's assignment, the query's place in the job
     */
    void save(Task task, int[] places, Reply reply, AnswerChecker checker) throws IOException {
        Job job = task.job();
        // Every worker reads these anew, so a new version would give rows under the old one's fingerprint.
        job.workload().files().forEach(Digests::requireUnchanged);
        job.plugins().forEach(plugin -> plugin.jars().forEach(Digests::requireUnchanged));
        Promise promise = Promise.of(job.algorithm().create());
        boolean trusted = isTrusted(job);
        boolean planned = lastVersions.successorOf(job) == null;
        var rows = new ArrayList<Row>();
        var improving = new ArrayList<Row>();
        for (Answer answer : reply.answers()) {
            int place = places[answer.position()];
            Row row = blank(task, place);
            measure(row, answer, reply);
            if (planned && answer.counters().isPresent()) {
                for (var own : answer.counters().get().own().entrySet()) {
                    declare(own.getKey(), row.get(Column.ALGORITHM));
                    row.set(own.getKey(), own.getValue().toString());
                }
            }
            for (Incumbent solution : checker.judge(place, answer, promise, trusted, row)) {
                improving.add(blank(task, place)
                        .setCost(Column.COST, checker.shown(solution.route().cost()))
                        .set(Column.EXPANDED, solution.expanded())
                        .set(Column.NANOS, conditions.timed() ? Long.toString(solution.nanos()) : ""));
            }
            rows.add(row);
        }
        lastVersions.add(job, rows);
        if (planned) {
            save(rows, improving);
        }
        progress.advance(rows.size());
    }

    /** Checks and saves what an outside program claimed in one turn, by the query's place in the job. */
    void save(Task task, Map<Integer, Claim> claims, AnswerChecker checker) throws IOException {
        Program program = requireNonNull(task.job().algorithm().program());
        task.job().workload().files().forEach(Digests::requireUnchanged);
        program.files().keySet().forEach(Digests::requireUnchanged);
        var rows = new ArrayList<Row>();
        claims.forEach((place, claim) -> {
            Row row = blank(task, place);
            Stream.of(Column.values())
                    .filter(claim.cells()::has)
                    .forEach(column -> row.set(column, claim.cells().get(column)));
            if (!conditions.timed()) {
                row.set(Column.NANOS, "");
            }
            if (row.status().orElse(null) == Status.MEMORY_LIMIT) {
                row.set(Column.HEAP_BYTES, conditions.heapBytes());
            }
            new ClaimChecker(checker, Promise.of(program)).judge(place, claim.path(), row);
            rows.add(row);
        });
        save(rows, List.of());
        progress.advance(rows.size());
    }

    private void save(List<Row> rows, List<Row> improving) throws IOException {
        folder.noteAccesses();
        // A row's solutions are saved before it, so that no crash leaves it without them.
        if (!improving.isEmpty()) {
            improving.forEach(solutions::add);
            solutions.save();
        }
        rows.forEach(runs::add);
        runs.save();
    }

    private void measure(Row row, Answer answer, Reply reply) {
        row.set(Column.STATUS, answer.status().map(Row::spell).orElse(Row.ERROR))
                .set(Column.MESSAGE, answer.message())
                .set(Column.PREPROCESS_BYTES, reply.preprocessBytes());
        answer.route().ifPresent(route -> row.set(Column.PATH_LENGTH, Math.max(0, route.moves())));
        if (answer.status().orElse(null) == Status.MEMORY_LIMIT) {
            row.set(Column.HEAP_BYTES, conditions.heapBytes());
        }
        if (conditions.timed()) {
            row.set(Column.NANOS, answer.nanos())
                    .set(Column.PREPROCESS_NANOS, reply.preprocessNanos())
                    .set(Column.BUILD_NANOS, reply.buildNanos());
        }
        if (answer.counters().isPresent()) {
            Counters counts = answer.counters().get();
            row.set(Column.EXPANDED, counts.expanded())
                    .set(Column.REEXPANDED, counts.reexpanded())
                    .set(Column.GENERATED, counts.generated())
                    .set(Column.VISITED, counts.visited())
                    .set(Column.ITERATIONS, counts.iterations())
                    .set(Column.PEAK_NODES, counts.peakNodes())
                    .set(Column.MEMORY_BYTES, counts.memoryBytes());
        }
    }

    private void declare(String counter, String algorithm) throws IOException {
        if (counters.contains(counter)) {
            return;
        }
        boolean taken =
                Schema.isReserved(counter) || folder.schema().axisNames().contains(counter);
        if (taken || !counter.equals(counter.replace("\"", "").strip())) {
            throw new InputException(algorithm + " counts " + Fields.quote(counter) + ", but "
                    + (taken
                            ? "the results have a column of that name already"
                            : "a column's name holds no quote and no outer space")
                    + "; give the counter another name");
        }
        folder.declare(counter);
        counters.add(counter);
    }

    private Row blank(Task task, int place) {
        Double published = task.job().workload().published(place);
        // Scenario files spell "no path" as a length of 0.
        return conditions
                .rows()
                .identify(new Row(), requireNonNullElse(lastVersions.successorOf(task.job()), task.job()), place)
                .set(Column.ALGORITHM, task.job().cell(Column.ALGORITHM))
                .set(Column.REPEAT, task.repeat())
                .set(Column.BATCH, conditions.batch().id())
                .set(Column.MACHINE, conditions.batch().machine())
                .setCost(
                        Column.PUBLISHED_COST, published == null ? Double.NaN : published.isInfinite() ? 0 : published);
    }

    @Override
    public void close() throws IOException {
        try (runs;
                lastVersions) {
            solutions.close();
        }
    }
}
