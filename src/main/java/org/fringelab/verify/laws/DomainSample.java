package org.fringelab.verify.laws;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.search.Domain;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;
import org.jspecify.annotations.Nullable;

/**
 * A query of a user's domain. Its code may be at fault, so none of it runs before {@link #input}.
 *
 * @param rank which of the states nearest the goal replaces the start, to bring it within the oracle's reach; at
 *     {@link #AS_DRAWN} the domain's own start stays
 */
public record DomainSample(Domain domain, Supplier<Space> spaces, long seed, int rank) implements Sample {
    private static final int AS_DRAWN = 200;

    public static InputKind kind(Domain domain) {
        var spaces = new Supplier<Space>() {
            private @Nullable Space made;

            /** A wide space would keep the states of every case. */
            @Override
            public Space get() {
                made = made == null || made instanceof WideSpace ? domain.space() : made;
                return made;
            }
        };
        return new InputKind(domain.getClass().getSimpleName() + " queries", 200, random -> {
            int rank = random.nextInt(3) == 0 ? AS_DRAWN : random.nextInt(AS_DRAWN);
            return new DomainSample(domain, spaces, random.nextLong(), rank);
        });
    }

    @Override
    public Input input() {
        Space space = spaces.get();
        Query query = domain.query(space, new Random(seed));
        Law.REPEATABILITY.require(
                query.equals(domain.query(space, new Random(seed))), "the same random numbers give different queries");
        if (rank < AS_DRAWN) {
            var around = new Neighbourhood(space, space.heuristic().estimator(space), query, AS_DRAWN);
            List<Long> nearest = List.copyOf(around.costsToGoal().keySet());
            query = nearest.size() == 1 ? query : new Query(nearest.get(rank % nearest.size()), query.goal());
        }
        return new Input(space, space.heuristic(), List.of(query));
    }

    /** A domain may have one instance only, but more often it draws from a generator of its own. */
    public void checkVariety(CaseRun trial) {
        Space space = trial.prepare(spaces);
        var random = new Random(seed);
        Query first = domain.query(space, random);
        if (Stream.generate(() -> domain.query(space, random)).limit(30).allMatch(first::equals)) {
            trial.remark("every query drawn was the same, so a sweep would repeat it. Draw from the given generator.");
        }
    }

    @Override
    public Stream<Sample> smaller() {
        return IntStream.range(0, rank).mapToObj(nearer -> new DomainSample(domain, spaces, seed, nearer));
    }

    @Override
    public long[] size() {
        return new long[] {rank};
    }
}
