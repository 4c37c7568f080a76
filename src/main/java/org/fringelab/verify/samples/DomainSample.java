package org.fringelab.verify.samples;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.search.Domain;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.laws.Law;
import org.fringelab.verify.laws.Neighbourhood;

/**
 * A query of a user's domain. Its code may be at fault, so none of it runs before {@link #input}.
 *
 * @param steps the length of a walk from the goal that replaces the start, to bring it within the oracle's reach; at
 *     {@link #AS_DRAWN} the domain's own start stays
 */
public record DomainSample(Domain domain, Supplier<Space> space, long seed, int steps) implements Sample {
    private static final int AS_DRAWN = 12;

    public static InputKind kind(Domain domain) {
        var space = new Supplier<Space>() {
            private Optional<Space> made = Optional.empty();

            @Override
            public Space get() {
                made = made.or(() -> Optional.of(domain.space()));
                return made.get();
            }
        };
        return new InputKind(domain.getClass().getSimpleName() + " queries", 200, 5, random -> {
            int steps = random.nextBoolean() ? AS_DRAWN : random.nextInt(AS_DRAWN);
            return new DomainSample(domain, space, random.nextLong(), steps);
        });
    }

    @Override
    public Input input() {
        Query query = domain.query(new Random(seed));
        Law.REPEATABILITY.require(
                query.equals(domain.query(new Random(seed))), "the same random numbers give different queries");
        if (steps < AS_DRAWN) {
            List<Long> walk = Neighbourhood.walk(space.get(), query.goal(), steps, new Random(seed));
            query = new Query(walk.get(walk.size() - 1), query.goal());
        }
        return new Input(space.get(), space.get().heuristic(), List.of(query));
    }

    @Override
    public Stream<Sample> smaller() {
        return IntStream.range(0, steps).mapToObj(fewer -> new DomainSample(domain, space, seed, fewer));
    }

    @Override
    public long[] size() {
        return new long[] {steps};
    }

    @Override
    public String picture(Shown shown) {
        return "";
    }

    @Override
    public Optional<Replay> save(Path stem, Query query) {
        return Optional.empty();
    }
}
