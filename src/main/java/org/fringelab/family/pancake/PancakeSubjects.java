package org.fringelab.family.pancake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.fringelab.domain.pancake.PancakeFile;
import org.fringelab.domain.pancake.PancakeSpace;
import org.fringelab.experiment.catalog.Digests;
import org.fringelab.family.FileKind;
import org.fringelab.family.Generator;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.files.Location;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** Lists of stacks, from files or drawn uniformly. */
final class PancakeSubjects {
    static final String DOMAIN = "pancakes";

    private record OfSize(int pancakes) implements SpaceRecipe {
        @Override
        public Space create() {
            return new PancakeSpace(pancakes);
        }
    }

    private record RandomStacks(int pancakes) implements Generator {
        private PancakeFile make(long seed, int count) {
            return PancakeFile.random(pancakes, count, new Random(Generator.seed(seed, pancakes)));
        }

        @Override
        public String stem() {
            return DOMAIN + "-" + pancakes;
        }

        @Override
        public boolean makesList() {
            return true;
        }

        @Override
        public Subject subject(Item item, int count) {
            return Subject.generated(
                    DOMAIN,
                    DOMAIN,
                    stem(),
                    () -> contents(make(item.seed(), count), stem(), () -> Digests.of(stem(), item.seed()), item));
        }

        @Override
        public List<String> endings() {
            return List.of(".txt");
        }

        @Override
        public void write(List<Path> files, long seed, int count, int pairs) throws IOException {
            String text = make(seed, count).text();
            Files.writeString(Generator.inFolder(files.get(0)), text);
        }
    }

    private PancakeSubjects() {}

    static GeneratorType generator() {
        return new GeneratorType(
                DOMAIN,
                List.of(),
                (size, values) ->
                        new RandomStacks((int) YamlNode.of(size).integer("size", 2, PancakeSpace.MAX_PANCAKES)));
    }

    static FileKind kind() {
        return new FileKind(
                DOMAIN,
                List.of(Key.required(DOMAIN, Shape.PATH.oneOrMany(), "Files of pancake stacks"), Item.SAMPLE),
                List.of(".txt", ".pancakes"),
                PancakeFile::recognises,
                (file, item) -> List.of(Subject.ofFiles(DOMAIN, List.of(file), () -> {
                    PancakeFile stacks = PancakeFile.read(file);
                    return contents(stacks, Location.absolute(file), () -> Digests.of(stacks.text()), item);
                })));
    }

    private static Contents contents(PancakeFile file, String place, Supplier<String> hash, Item item) {
        PancakeSpace space = file.space();
        List<Instance<Query>> stacks = file.stacks().stream()
                .map(stack -> new Instance<>(new Query(stack.state(), space.goal()), stack.length()))
                .toList();
        return new Contents(
                hash,
                SpaceSetting.only(new OfSize(space.pancakes()), space),
                new QueryList(place, same -> item.sample(QueryList.number(stacks, 1))));
    }
}
