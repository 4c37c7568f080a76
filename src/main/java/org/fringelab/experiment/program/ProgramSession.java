package org.fringelab.experiment.program;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fringelab.experiment.catalog.Program;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.experiment.program.Workspace.Allowance;
import org.fringelab.family.Families;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.QueryList.Listed;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.search.Limits;
import org.fringelab.search.Space;
import org.fringelab.search.Status;

/**
 * One program on one space. It is started once a turn, with a file of that turn's queries. Many programs hold their
 * output back, so a failure counts against a query only if that was alone in its turn.
 */
public final class ProgramSession implements Closeable {
    /** Each start meets cold caches, so turns are long. */
    private static final int LONGEST_TURN = 200;

    private static final int GROWTH = 8;
    private static final long OUTPUT_BYTES = 16L << 20;
    private static final long OUTPUT_BYTES_PER_QUERY = 1L << 20;

    /** An interpreter's own memory, which like the JVM's is no part of a search's. */
    private static final long RUNTIME_BYTES = 64L << 20;

    private final Program program;
    private final Workload workload;
    private final Space space;
    private final Limits limits;
    private final long memoryBytes;
    private final InstanceFiles files;
    private final Workspace workspace = new Workspace();
    private final Map<String, String> placeholders = new HashMap<>();
    private final Path stem;
    private final Optional<Claim> unprepared;
    private int turnSize = LONGEST_TURN;

    /**
     * Writes the space's files, and lets the start kit preprocess them.
     *
     * @param spareBytes the memory that the machine can spare, which holds where the limits allow more
     */
    public ProgramSession(Job job, Space space, Limits limits, long spareBytes) throws IOException {
        this.program = requireNonNull(job.algorithm().program());
        this.workload = job.workload();
        this.space = space;
        this.limits = limits;
        memoryBytes = Math.min(limits.memoryBytes(), spareBytes) + RUNTIME_BYTES;
        files = Families.of(space).instanceFiles();
        stem = workspace.folder().resolve(stemOf(workload));
        Families.of(space).axes().forEach(axis -> placeholders.put(axis.key().name(), "default"));
        placeholders.putAll(workload.setting());
        placeholders.putAll(files.writeSpace(space, stem));
        unprepared = program.isStartKit() ? preprocess() : Optional.empty();
    }

    /** Returns the map's name without its ending, and without spaces, at which many readers of scenarios split. */
    public static String stemOf(Workload workload) {
        return workload.cell(Column.MAP).replaceFirst("(?<=.)\\.[a-zA-Z]+$", "").replaceAll("[^\\w-]", "_");
    }

    /** Returns how many queries the next turn takes at most. */
    public int turnSize() {
        return turnSize;
    }

    private Optional<Claim> preprocess() throws IOException {
        Files.createDirectory(workspace.folder().resolve("index_data"));
        List<String> words = program.filled(placeholders);
        var command = new ArrayList<>(words.subList(0, words.size() - 3));
        command.addAll(List.of("-pre", words.get(words.size() - 2), "none"));
        double seconds =
                program.startup() + limits.seconds() * workload.queries().size();
        return workspace
                .run(command, directory(), new Allowance(seconds, seconds, memoryBytes, OUTPUT_BYTES))
                .map(failure ->
                        Claim.failed(Row.ERROR, "under -pre, " + failure.cells().get(Column.MESSAGE)));
    }

    /** The start kit writes where it runs, and older versions of Warthog look for the scenario's map there. */
    private File directory() {
        return program.isStartKit() || program.name().equals("warthog")
                ? workspace.folder().toFile()
                : program.folder();
    }

    /** Runs one turn, and returns the claims by the query's place in it. Queries without one must be asked again. */
    public Map<Integer, Claim> turn(List<Listed> queries) throws IOException {
        if (unprepared.isPresent()) {
            return Map.of(0, unprepared.get());
        }
        placeholders.put(
                files.placeholder(), files.writeQueries(space, queries, stem).toString());
        var allowance = new Allowance(
                program.startup() + limits.seconds(),
                program.startup() + limits.seconds() * queries.size(),
                memoryBytes,
                OUTPUT_BYTES + OUTPUT_BYTES_PER_QUERY * queries.size());
        Optional<Claim> failure = workspace.run(program.filled(placeholders), directory(), allowance);
        if (workspace.wasSuspended()) {
            failure = workspace.run(program.filled(placeholders), directory(), allowance);
        }
        Map<Integer, Claim> claims = Map.of();
        String cause = "the program printed no row for it";
        try {
            claims = read(queries, failure.isPresent(), allowance);
        } catch (InputException nonsense) {
            cause = "the program's output makes no sense: "
                    + String.valueOf(nonsense.getMessage()).replace(workspace.folder() + File.separator, "");
        }
        // Without a first row, it may be counting from 1.
        claims = claims.containsKey(0) ? claims : Map.of();
        if (failure.isPresent() && claims.size() == queries.size()) {
            // No query is left to account for the failure, so any of the answers may have caused it.
            claims.values().removeIf(Claim::isAnswer);
        }
        turnSize = claims.size() == queries.size() ? Math.min(LONGEST_TURN, GROWTH * turnSize) : 1;
        return claims.isEmpty() && queries.size() == 1
                ? Map.of(0, failure.orElse(Claim.failed(Row.ERROR, cause + workspace.lastWords())))
                : claims;
    }

    private Map<Integer, Claim> read(List<Listed> queries, boolean failed, Allowance allowance) throws IOException {
        Path table = program.isStartKit() ? workspace.resultFile() : workspace.output();
        if (table.toFile().length() == 0
                || Files.size(table) + Files.size(workspace.output()) > 2 * allowance.outputBytes()) {
            return Map.of();
        }
        if (failed) {
            ProgramOutput.dropTornLine(table);
            ProgramOutput.dropTornLine(workspace.output());
        }
        Map<Integer, Claim> claims = ProgramOutput.read(table, queries.size(), workload.setting(), limits);
        if (program.isStartKit()) {
            // The kit gives no path a cost of 0.
            claims.forEach((at, claim) -> {
                var query = queries.get(at).query();
                if (claim.cells().number(Column.COST) == 0 && query.start() != query.goal()) {
                    claim.cells()
                            .set(Column.STATUS, Row.spell(Status.UNREACHABLE))
                            .set(Column.COST, "");
                }
            });
            if (program.words().contains("-check")) {
                ProgramOutput.addStartKitPaths(workspace.output(), claims);
            }
        }
        return claims;
    }

    @Override
    public void close() {
        workspace.close();
    }
}
