package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.fringelab.algorithm.FringePseudocode.Step;
import org.fringelab.domain.grid.Cell;
import org.fringelab.domain.grid.GridHeuristic;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.Movement;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.family.graph.GraphSamples;
import org.fringelab.family.grid.GridSample;
import org.fringelab.family.grid.GridSample.Trip;
import org.fringelab.family.grid.GridSamples;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Searcher;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.fringelab.verify.harness.JqwikProperty;
import org.fringelab.verify.samples.HashedSample;
import org.fringelab.verify.samples.Sample;

/** However its list is laid out, {@code fringe} must take exactly the steps of the pseudocode. */
class FringeOrderTest {
    private static final Strategy LINKED =
            Catalog.algorithm("examples/LinkedFringe.java").create();

    @Property(tries = 3000, seed = "1")
    void onSmallInputs(@ForAll("small") Sample sample) {
        followsThePseudocode(new FringeSearch(), sample);
    }

    @Property(tries = 150, seed = "2")
    void onLargeGraphs(@ForAll("largeGraphs") Sample sample) {
        followsThePseudocode(new FringeSearch(), sample);
    }

    @Property(tries = 100, seed = "3")
    void onLargeGridsUnderEveryRule(@ForAll("largeGrids") Sample sample) {
        followsThePseudocode(new FringeSearch(), sample);
    }

    @Property(tries = 40, seed = "4")
    void onGameMapsWithThousandsOfPasses(@ForAll("gameMaps") Sample sample) {
        followsThePseudocode(new FringeSearch(), sample);
    }

    @Property(tries = 500, seed = "5")
    void theLinkedListExampleDoesToo(@ForAll("small") Sample sample) {
        followsThePseudocode(LINKED, sample);
    }

    @Provide
    Arbitrary<Sample> small() {
        return JqwikProperty.arbitrary(
                random -> switch (random.nextInt(4)) {
                    case 0 -> GridSamples.upTo(8, random);
                    case 1 -> new HashedSample(GraphSamples.small(random));
                    default -> GraphSamples.small(random);
                },
                () -> false);
    }

    @Provide
    Arbitrary<Sample> largeGraphs() {
        return JqwikProperty.arbitrary(GraphSamples::large, () -> false);
    }

    @Provide
    Arbitrary<Sample> largeGrids() {
        return JqwikProperty.arbitrary(random -> GridSamples.upTo(64, random), () -> false);
    }

    @Provide
    Arbitrary<Sample> gameMaps() {
        return JqwikProperty.arbitrary(FringeOrderTest::gameMap, () -> false);
    }

    private static Sample gameMap(Random random) {
        MapGenerator generator = List.of(MapGenerator.values()).get(random.nextInt(MapGenerator.values().length));
        List<String> rows =
                generator.generate(60, 60, random.nextLong()).toString().lines().toList();
        var near = new Cell(random.nextInt(20), random.nextInt(60));
        var far = new Cell(59 - random.nextInt(20), random.nextInt(60));
        Heuristic heuristic = List.of(
                        GridHeuristic.OCTILE, GridHeuristic.OCTILE, GridHeuristic.EUCLIDEAN, Heuristic.zero())
                .get(random.nextInt(4));
        return new GridSample(rows, Movement.EIGHT, heuristic, List.of(new Trip(near, far), new Trip(far, near)));
    }

    private static void followsThePseudocode(Strategy strategy, Sample sample) {
        Sample.Input input = sample.input();
        Estimator h = input.heuristic().estimator(input.space());
        var searcher = new Searcher(strategy, input.space(), h);
        for (Query query : input.queries()) {
            var expected = new FringePseudocode(input.space(), h, query.start(), query.goal());
            var steps = new ArrayList<Step>();
            Limits enough = Limits.DEFAULT.withExpansions(expected.steps.size());
            Result result = searcher.search(query.start(), query.goal(), enough, new Trace() {
                @Override
                public void iterate(long limit) {
                    steps.add(new Step(-1, limit));
                }

                @Override
                public void expand(long state, long g) {
                    steps.add(new Step(state, g));
                }
            });
            assertThat(steps).isEqualTo(expected.steps);
            assertThat(result.counters().visited()).as("visited").isEqualTo(expected.visited);
            assertThat(result.counters().iterations()).as("iterations").isEqualTo(expected.iterations);
            assertThat(result.counters().generated()).as("generated").isEqualTo(expected.generated);
            assertThat(result.route().map(route -> route.states()).orElse(new long[0]))
                    .isEqualTo(expected.path.stream().mapToLong(Long::longValue).toArray());
            assertThat(searcher.search(query.start(), query.goal(), enough))
                    .as("untraced")
                    .isEqualTo(result);
        }
    }
}
