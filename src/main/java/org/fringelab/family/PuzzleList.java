package org.fringelab.family;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.fringelab.family.Subject.Contents;
import org.fringelab.files.Location;
import org.fringelab.io.Digests;
import org.fringelab.option.Key;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/**
 * Puzzles of one size, as a file holds them or a generator makes them. It is all that a family of puzzles has to give.
 *
 * @param text spells the list as a file
 * @param settings gives their space under each combination of the config's axes
 * @param puzzles gives them as queries on a setting's space, with their optimal numbers of moves
 */
public record PuzzleList(
        Supplier<String> text,
        Function<Values, List<SpaceSetting>> settings,
        Function<Space, List<Instance<Query>>> puzzles) {

    /** Returns the kind of file that holds such lists. Its key and its own ending are named after the domain. */
    public static FileKind kind(
            String domain, String summary, Predicate<Path> content, Function<Path, PuzzleList> reader) {
        return new FileKind(
                domain,
                List.of(Key.required(domain, Shape.PATH.oneOrMany(), summary), Item.SAMPLE),
                List.of(".txt", "." + domain),
                content,
                (file, item) -> List.of(Subject.ofFiles(domain, List.of(file), () -> {
                    PuzzleList list = reader.apply(file);
                    return list.contents(Location.absolute(file), () -> Digests.of(list.text.get()), item);
                })));
    }

    private Contents contents(String place, Supplier<String> hash, Item item) {
        var listing = new QueryList(place, space -> item.sample(QueryList.number(puzzles.apply(space), 1)));
        return new Contents(hash, settings.apply(item.axes()), listing);
    }

    /** Makes a list from a seed and a length. A greater length must extend the same list. */
    public record Seeded(String stem, BiFunction<Long, Integer, PuzzleList> maker) implements Generator {
        @Override
        public boolean makesList() {
            return true;
        }

        @Override
        public Contents contents(Item item, int length) {
            return maker.apply(item.seed(), length).contents(stem, () -> Digests.of(stem, item.seed()), item);
        }

        @Override
        public List<String> endings() {
            return List.of(".txt");
        }

        @Override
        public void write(List<Path> files, long seed, int length, int pairs) throws IOException {
            String text = maker.apply(seed, length).text().get();
            Files.writeString(Generator.inFolder(files.get(0)), text);
        }
    }
}
