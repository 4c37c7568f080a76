package org.fringelab.family.pancake;

import java.util.List;
import java.util.Random;
import org.fringelab.domain.pancake.Gap;
import org.fringelab.domain.pancake.PancakeFile;
import org.fringelab.domain.pancake.PancakeSpace;
import org.fringelab.family.BuiltIn;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.Generator;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.PuzzleList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.io.YamlNode;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Stacks of pancakes, to be sorted by flips. */
public final class PancakeFamily extends Family {
    private record OfSize(int pancakes) implements SpaceRecipe {
        @Override
        public Space create() {
            return new PancakeSpace(pancakes);
        }
    }

    public PancakeFamily() {
        super("pancakes", PancakeSpace.class);
    }

    @Override
    public List<FileKind> files() {
        return List.of(PuzzleList.kind(
                name(), "Files of pancake stacks", PancakeFile::recognises, file -> list(PancakeFile.read(file))));
    }

    @Override
    public List<GeneratorType> generators() {
        return List.of(new GeneratorType(name(), name(), List.of(), (size, values) -> {
            int pancakes = (int) YamlNode.of(size).integer("size", 2, PancakeSpace.MAX_PANCAKES);
            return new PuzzleList.Seeded(
                    name() + "-" + pancakes,
                    (seed, count) ->
                            list(PancakeFile.random(pancakes, count, new Random(Generator.seed(seed, pancakes)))));
        }));
    }

    private static PuzzleList list(PancakeFile file) {
        PancakeSpace space = file.space();
        List<Instance<Query>> stacks = file.stacks().stream()
                .map(stack -> new Instance<>(new Query(stack.state(), space.goal()), stack.length()))
                .toList();
        return new PuzzleList(
                file::text, axes -> SpaceSetting.only(new OfSize(space.pancakes()), space), same -> stacks);
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of(new BuiltIn("gap", new Gap(), "Pancakes: neighbours whose sizes are not adjacent"));
    }

    /** Beyond nine pancakes the oracle reaches only the easiest queries, so it gets a few milliseconds. */
    @Override
    public int oracleBudget(Space space) {
        return ((PancakeSpace) space).pancakes() <= 9 ? super.oracleBudget(space) : 10_000;
    }

    @Override
    public InstanceFiles instanceFiles() {
        return new InstanceFiles("stacks");
    }

    @Override
    public List<InputKind> samples() {
        return PancakeSample.kinds();
    }
}
