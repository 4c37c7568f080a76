package org.fringelab.experiment.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.experiment.program.ProgramSession;
import org.fringelab.family.Families;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.SpaceSetting;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.results.Csv;
import org.fringelab.search.Space;

/** Writes the files that an outside program would be given, for someone to take away. */
public final class InstanceExport {
    private static final String INDEX = "queries.csv";

    private final Path folder;
    private final List<String> axes;
    private final List<List<String>> index = new ArrayList<>();
    private final Set<String> stems = new HashSet<>();

    private InstanceExport(Plan plan, Path folder) {
        this.folder = folder;
        axes = new ArrayList<>(plan.schema().axisNames());
        axes.remove(Column.HEURISTIC.header());
        index.add(Stream.concat(Stream.of("file", "row", Column.QUERY.header()), axes.stream())
                .toList());
    }

    /** Fills a new folder, and returns its index, whose columns tell each query's file and let an import match it. */
    public static Path write(Plan plan, Path folder) {
        String[] present = folder.toFile().list();
        if (present != null && present.length > 0) {
            throw new InputException(folder, "is not empty; name a new folder for the instance files");
        }
        var export = new InstanceExport(plan, folder);
        try {
            for (Workload workload : plan.workloads()) {
                export.add(workload);
            }
            Csv.write(folder.resolve(INDEX), export.index);
        } catch (IOException e) {
            throw new UncheckedIOException(folder + ": cannot be written: " + e.getMessage(), e);
        }
        return folder.resolve(INDEX);
    }

    private void add(Workload workload) throws IOException {
        List<PlannedQuery> queries = workload.queries();
        List<Integer> places = IntStream.range(0, queries.size())
                .filter(place -> queries.get(place).invalid() == null)
                .boxed()
                .toList();
        String setting = (workload.cell(Column.SET) + " " + SpaceSetting.words(workload.setting())).strip();
        Path own = Files.createDirectories(folder.resolve(setting.replaceAll("[^\\w-]+", "_")));
        // An import matches Warthog's rows by the file's name and the row, so a file with other rows has another name.
        boolean whole = IntStream.range(0, places.size())
                .allMatch(row -> queries.get(places.get(row)).instance() == row);
        String name = own.resolve(ProgramSession.stemOf(workload)) + (whole ? "" : "-sample");
        String stem = name;
        for (int copy = 2; !stems.add(stem.toLowerCase(Locale.ROOT)); copy++) {
            stem = name + "-copy" + copy;
        }
        var checker = new AnswerChecker(workload, new HashMap<>());
        Space space = checker.space();
        InstanceFiles files = Families.of(space).instanceFiles();
        files.writeSpace(space, Path.of(stem));
        Path file =
                files.writeQueries(space, places.stream().map(checker::listed).toList(), Path.of(stem));
        for (int row = 0; row < places.size(); row++) {
            var cells = new ArrayList<>(List.of(
                    folder.toAbsolutePath().relativize(file.toAbsolutePath()).toString(),
                    Integer.toString(row),
                    queries.get(places.get(row)).id()));
            axes.forEach(axis -> cells.add(workload.columns().getOrDefault(axis, "")));
            index.add(cells);
        }
    }
}
