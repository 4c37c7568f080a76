package org.fringelab.experiment.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.experiment.run.worker.Assignment;
import org.fringelab.experiment.run.worker.Reply;
import org.fringelab.experiment.run.worker.Stage;
import org.fringelab.experiment.run.worker.WorkerProcess;
import org.fringelab.results.Column;
import org.fringelab.search.Space;

/** Runs a plan's variants under Flight Recorder, each in a worker like those that time it, and prints where time goes. */
public final class Profiler {
    private static final long SEARCHING_NANOS = 3_000_000_000L;

    private final Plan plan;
    private final Path folder;
    private final List<String> flags;
    private final PrintWriter out;

    /** The recordings go into a folder beside the results folder, which stays as it is. */
    public Profiler(Plan plan, RunSettings settings, PrintWriter out) {
        this.plan = plan;
        this.folder = Path.of(settings.folder() + "-profiles");
        this.flags = Conditions.of(plan, settings).batch().jvmFlags();
        this.out = out;
    }

    /** Profiles the jobs with a user's code, or all if none has any. Returns whether no search crashed. */
    public boolean run() {
        List<Job> users =
                plan.jobs().stream().filter(job -> !job.plugins().isEmpty()).toList();
        var byJvm = (users.isEmpty() ? plan.jobs() : users)
                .stream()
                        .filter(job -> job.algorithm().program() == null)
                        .collect(groupingBy(Round::jvmOf, LinkedHashMap::new, toList()));
        boolean clean = true;
        int number = 0;
        try {
            Files.createDirectories(folder);
            for (List<Job> jobs : byJvm.values()) {
                String name = jobs.get(0).cell(Column.ALGORITHM).replaceAll("[^\\w.=-]", "_");
                clean &= profile(jobs, folder.resolve(++number + "-" + name + ".jfr"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(folder + ": cannot be written: " + e.getMessage(), e);
        }
        return clean;
    }

    private boolean profile(List<Job> jobs, Path file) throws IOException {
        Job first = jobs.get(0);
        var title = new ArrayList<>(List.of(first.cell(Column.ALGORITHM)));
        plan.schema().axes().stream()
                .filter(axis -> !first.cell(axis.name()).isEmpty())
                .forEach(axis -> title.add(axis.name() + "=" + first.cell(axis.name())));
        out.println(String.join(" ", title));
        out.flush();
        // The recorder's options are split at commas, which the user's folder may have in its name.
        Path draft = Files.createTempFile("fringelab", ".jfr");
        var recording = new ArrayList<>(flags);
        recording.addAll(List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints",
                "-XX:StartFlightRecording:settings=none,+jdk.ExecutionSample#enabled=true,"
                        + "+jdk.ExecutionSample#period=1ms,filename=" + draft));
        Optional<String> fault;
        try {
            try (var worker = new WorkerProcess(recording)) {
                worker.awaitStart();
                fault = search(worker, jobs);
            }
            fault.ifPresent(cause -> out.println("  A search failed: " + cause));
            if (Files.size(draft) > 0) {
                Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
                HotLines.print(file, first.algorithm().create().getClass(), out);
                out.printf("  Recording: %s%n%n", file);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
        return fault.isEmpty();
    }

    /** Goes round the maps and their queries, both shuffled, until the time is up. Returns the first crash. */
    private Optional<String> search(WorkerProcess worker, List<Job> jobs) {
        var random = new Random(plan.config().seed());
        var order = new ArrayList<>(jobs);
        order.removeIf(job -> job.queries().stream().allMatch(query -> query.invalid() != null));
        Collections.shuffle(order, random);
        long searched = 0;
        for (int turn = 0; searched < SEARCHING_NANOS && !order.isEmpty(); turn++) {
            Job job = order.get(turn % order.size());
            Space space = job.workload().space().create();
            RoundRunner.buildCache(job, space);
            List<PlannedQuery> queries = manyOf(job, random);
            var assignment = new Assignment(job, space, queries, plan.config().limits(), Assignment.Mode.COUNT, true);
            Reply reply = worker.load(assignment, space, false);
            reply = reply.spent() ? reply : worker.perform(Stage.PREPROCESS, false);
            long began = System.nanoTime();
            long share = SEARCHING_NANOS / order.size();
            for (int left = queries.size(); !reply.spent() && left > 0 && System.nanoTime() - began < share; ) {
                reply = worker.perform(Stage.SEARCH, false);
                left -= reply.answers().size();
                if (crashIn(reply).isPresent()) {
                    break;
                }
            }
            searched += System.nanoTime() - began;
            if (reply.spent() || crashIn(reply).isPresent()) {
                return crashIn(reply);
            }
        }
        return Optional.empty();
    }

    /** Repeats a map's queries, since loading the map may take longer than answering them all once. */
    private static List<PlannedQuery> manyOf(Job job, Random random) {
        var valid = new ArrayList<>(job.queries());
        valid.removeIf(query -> query.invalid() != null);
        var many = new ArrayList<PlannedQuery>();
        while (many.size() < 5000) {
            Collections.shuffle(valid, random);
            many.addAll(valid);
        }
        return many;
    }

    private static Optional<String> crashIn(Reply reply) {
        return reply.answers().stream()
                .filter(answer -> answer.status().isEmpty())
                .map(Answer::message)
                .findFirst();
    }
}
