package org.fringelab.cli;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fringelab.experiment.config.Generation;
import org.fringelab.family.Generator;
import org.fringelab.family.Item;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "generate",
        sortOptions = false,
        description =
                "Writes seeded maps, graphs or puzzles with their queries: the same that a config's 'generate' makes.",
        footer = {
            "%nExamples:",
            "  fringelab generate rooms --size 128 --count 5 --out maps",
            "  fringelab generate tiles --size 4 --steps 40 --out boards.txt",
            "  fringelab generate roads --size 100000"
        })
@SuppressWarnings("NullAway.Init")
final class GenerateCommand extends Subcommand {
    @Parameters(paramLabel = "TYPE", description = "One of the generators that 'list' names.")
    private String type;

    @Option(names = "--pairs", paramLabel = "N", description = "Queries per map or graph; may be 0. Default: 100.")
    private @Nullable Integer pairs;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "A folder, or the name of one file with the usual ending. Default: the current folder.")
    private Path target = Path.of("");

    @Option(names = "--force", description = "Replaces files that exist.")
    private boolean force;

    @Spec
    void declare(CommandSpec command) {
        KeyOptions.declare(command, Generation.KEYS.keys().stream().skip(1));
    }

    @Override
    int run(PrintWriter out, PrintWriter err) {
        Map<String, Object> given = KeyOptions.given(spec);
        given.put("type", type);
        Generation what = Generation.read(Generation.KEYS.read(YamlNode.of(given)));
        if (pairs != null && (pairs < 0 || pairs > Item.MAX_QUERIES)) {
            throw new InputException("--pairs must be from 0 to " + Item.MAX_QUERIES);
        }
        if (what.generators().size() > 1) {
            throw new InputException("give one --size");
        }
        if (pairs != null && what.makesLists()) {
            throw new InputException("--pairs does not go with puzzles, which --count counts");
        }
        Map<Integer, List<Path>> files = new LinkedHashMap<>();
        what.numbers().forEach(number -> files.put(number, files(what, number)));
        // If any file exists and may not be replaced, none is written.
        for (Path file : Iterables.concat(files.values())) {
            if (!force && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(file, "exists already; --force replaces it");
            }
        }
        files.forEach((number, own) -> write(what.generators().get(0), number, own, out));
        return 0;
    }

    private void write(Generator generator, int number, List<Path> files, PrintWriter out) {
        int queries = Objects.requireNonNullElse(pairs, Item.DEFAULT_PAIRS);
        try {
            generator.write(files, seed, number, queries);
            if (queries == 0) {
                // The queries of a replaced map would pass for this one's.
                Files.deleteIfExists(files.get(files.size() - 1));
            }
        } catch (IOException e) {
            throw new InputException(files.get(0), "cannot be written: " + e);
        } catch (IllegalArgumentException e) {
            throw new InputException(String.valueOf(e.getMessage()));
        }
        files.stream().filter(Files::exists).forEach(out::println);
    }

    /** Returns the files of one space: in a folder, or the one that was named with its companions. */
    private List<Path> files(Generation what, int number) {
        Generator generator = what.generators().get(0);
        String ending = generator.endings().get(0);
        boolean oneFile = target.toString().endsWith(ending) && !Files.isDirectory(target);
        if (oneFile && !what.makesLists() && what.count() > 1) {
            throw new InputException("with --count above 1, --out must be a folder");
        }
        String stem = oneFile
                ? target.toString().substring(0, target.toString().length() - ending.length())
                : target.resolve(generator.name(number)).toString();
        return generator.endings().stream().map(each -> Path.of(stem + each)).toList();
    }
}
