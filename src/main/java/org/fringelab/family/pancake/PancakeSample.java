package org.fringelab.family.pancake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.pancake.PancakeFile;
import org.fringelab.domain.pancake.PancakeSpace;
import org.fringelab.search.Query;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;

/** A stack of pancakes, flipped few enough times for the oracle to sort. */
record PancakeSample(int pancakes, long seed, int flips) implements Sample {
    /** The oracle may have to reach about this many stacks. */
    private static final int REACH = 6000;

    static List<InputKind> kinds() {
        return List.of(new InputKind("pancake stacks", 120, random -> {
            // Seven is the most that the oracle sorts from any order, and only long paths mislead a search.
            int pancakes = random.nextBoolean() ? 7 : 2 + random.nextInt(random.nextBoolean() ? 39 : 9);
            int flips = pancakes <= 7 ? 10 : (int) (Math.log(REACH) / Math.log(pancakes - 1));
            return new PancakeSample(pancakes, random.nextLong(), flips);
        }));
    }

    @Override
    public Input input() {
        var space = new PancakeSpace(pancakes);
        var random = new Random(seed);
        var queries = IntStream.of(flips, flips / 2)
                .mapToObj(count -> new Query(space.state(flipped(count, random)), space.goal()));
        return new Input(space, space.heuristic(), queries.toList());
    }

    private int[] flipped(int count, Random random) {
        var stack = new ArrayList<>(IntStream.range(0, pancakes).boxed().toList());
        random.ints(count, 2, pancakes + 1).forEach(top -> Collections.reverse(stack.subList(0, top)));
        return stack.stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public Stream<Sample> smaller() {
        return IntStream.rangeClosed(2, pancakes)
                .boxed()
                .flatMap(fewer -> IntStream.rangeClosed(0, flips).mapToObj(n -> new PancakeSample(fewer, seed, n)));
    }

    @Override
    public long[] size() {
        return new long[] {pancakes, flips};
    }

    @Override
    public String picture(Shown shown) {
        return "stack of " + pancakes + " pancakes, the top first\n";
    }

    @Override
    public List<String> save(Path stem, Shown shown) throws IOException {
        var space = (PancakeSpace) shown.space();
        if (shown.query().goal() != space.goal()) {
            return List.of();
        }
        // The name tells the file from one of tile boards.
        Path file = Path.of(stem + ".pancakes.txt");
        var stack = new PancakeFile.PancakeStack(shown.query().start(), OptionalLong.empty());
        Files.writeString(file, new PancakeFile(space, List.of(stack)).text());
        return List.of(file.toString());
    }
}
