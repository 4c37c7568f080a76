package org.fringelab.experiment.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.fringelab.family.Generator;
import org.fringelab.family.Item;
import org.fringelab.io.InputException;

/** Writes to files what a config generates from the same seed. */
public record GeneratedFiles(Generation what, Optional<Integer> pairs, long seed) {
    /** Refuses a number of pairs that is out of range or of no use. */
    public GeneratedFiles {
        if (pairs.filter(number -> number < 0 || number > Item.MAX_QUERIES).isPresent()) {
            throw new InputException("--pairs must be from 0 to " + Item.MAX_QUERIES);
        }
        if (what.generators().size() > 1) {
            throw new InputException("give one --size");
        }
        if (pairs.isPresent() && what.makesLists()) {
            throw new InputException("--pairs does not go with puzzles, which --count counts");
        }
    }

    /** Writes into a folder, or to one file and its companions. If any exists and may not be replaced, it writes none. */
    public void write(Path out, boolean replace, Consumer<Path> written) {
        what.numbers()
                .mapToObj(number -> files(out, number))
                .flatMap(List::stream)
                .forEach(file -> {
                    if (!replace && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                        throw new InputException(file, "exists already; --force replaces it");
                    }
                });
        what.numbers().forEach(number -> {
            List<Path> files = files(out, number);
            try {
                what.generators().get(0).write(files, seed, number, pairs.orElse(Item.DEFAULT_PAIRS));
                if (pairs.equals(Optional.of(0))) {
                    // The queries of a replaced map would pass for this one's.
                    Files.deleteIfExists(files.get(files.size() - 1));
                }
            } catch (IOException e) {
                throw new InputException(files.get(0), "cannot be written: " + e);
            } catch (IllegalArgumentException e) {
                throw new InputException(String.valueOf(e.getMessage()));
            }
            files.stream().filter(Files::exists).forEach(written);
        });
    }

    private List<Path> files(Path out, int number) {
        Generator generator = what.generators().get(0);
        String ending = generator.endings().get(0);
        boolean oneFile = out.toString().endsWith(ending) && !Files.isDirectory(out);
        if (oneFile && !what.makesLists() && what.count() > 1) {
            throw new InputException("with --count above 1, --out must be a folder");
        }
        String stem = oneFile
                ? out.toString().substring(0, out.toString().length() - ending.length())
                : out.resolve(generator.stem() + (what.makesLists() ? "" : "-" + number))
                        .toString();
        return generator.endings().stream().map(each -> Path.of(stem + each)).toList();
    }
}
