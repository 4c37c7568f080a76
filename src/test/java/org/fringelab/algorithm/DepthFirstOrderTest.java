package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.fringelab.family.graph.GraphSamples;
import org.fringelab.family.grid.GridSamples;
import org.fringelab.family.tiles.TileSample;
import org.fringelab.search.Estimator;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.fringelab.verify.harness.JqwikProperty;
import org.fringelab.verify.samples.Sample;

/** IDA* and RBFS must take exactly the steps, and count exactly the work, of literal transcriptions of Korf's pseudocode. */
class DepthFirstOrderTest {
    private static final int MOST_STEPS = 2000;

    @Property(tries = 800, seed = "1")
    void idaStar(@ForAll("samples") Sample sample) {
        matches(new IdaStar(), sample, Korf::idaStar);
    }

    @Property(tries = 800, seed = "2")
    void rbfs(@ForAll("samples") Sample sample) {
        matches(new Rbfs(), sample, Korf::rbfs);
    }

    @Provide
    Arbitrary<Sample> samples() {
        return JqwikProperty.arbitrary(
                random -> switch (random.nextInt(10)) {
                    case 0 -> TileSample.draw(random);
                    case 1, 2, 3 -> GridSamples.upTo(6, random);
                    default -> GraphSamples.small(random);
                },
                () -> false);
    }

    private static void matches(Strategy strategy, Sample sample, Consumer<Korf> algorithm) {
        Sample.Input input = sample.input();
        Estimator h = input.heuristic().estimator(input.space());
        var searcher = new Searcher(strategy, input.space(), h);
        for (Query query : input.queries()) {
            if (input.space().provesUnreachable(query.start(), query.goal())) {
                continue;
            }
            var korf = new Korf(input.space(), h, query);
            try {
                algorithm.accept(korf);
            } catch (Exit expected) {
                // At the goal, or after enough steps.
            }
            var steps = new ArrayList<Step>();
            Result result = searcher.search(
                    query.start(), query.goal(), Limits.DEFAULT.withExpansions(MOST_STEPS), new Trace() {
                        @Override
                        public void expand(long state, long g) {
                            steps.add(new Step(state, g));
                        }
                    });
            assertThat(steps).isEqualTo(korf.steps);
            assertThat(result.counters().generated()).as("generated").isEqualTo(korf.generated);
            assertThat(result.counters().visited()).as("visited").isEqualTo(korf.visited);
            assertThat(result.route()
                            .map(route -> Arrays.stream(route.states()).boxed().toList()))
                    .isEqualTo(korf.found);
        }
    }

    private record Step(long state, long g) {}

    private static final class Exit extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class Korf {
        final List<Step> steps = new ArrayList<>();
        Optional<List<Long>> found = Optional.empty();
        long generated;
        long visited;

        private final Space space;
        private final Estimator h;
        private final Query query;
        private final List<Long> path = new ArrayList<>();

        Korf(Space space, Estimator h, Query query) {
            this.space = space;
            this.h = h;
            this.query = query;
        }

        void idaStar() {
            var root = new Step(query.start(), 0);
            for (long threshold = f(root); threshold < INFINITY; ) {
                threshold = search(root, threshold);
            }
        }

        private long search(Step node, long threshold) {
            visited++;
            if (f(node) > threshold) {
                return f(node);
            }
            long least = INFINITY;
            for (Step child : enter(node)) {
                generated++;
                least = Math.min(least, search(child, threshold));
            }
            path.remove(path.size() - 1);
            return least;
        }

        void rbfs() {
            var root = new Step(query.start(), 0);
            rbfs(root, f(root), INFINITY);
        }

        private long rbfs(Step node, long stored, long bound) {
            visited++;
            List<Step> children = enter(node);
            generated += children.size();
            long[] values = children.stream()
                    .mapToLong(child -> f(node) < stored ? Math.max(stored, f(child)) : f(child))
                    .toArray();
            long first = INFINITY;
            while (!children.isEmpty()) {
                List<Integer> sorted = IntStream.range(0, values.length)
                        .boxed()
                        .sorted(Comparator.comparingLong(i -> values[i]))
                        .toList();
                first = values[sorted.get(0)];
                long second = sorted.size() == 1 ? INFINITY : values[sorted.get(1)];
                if (first > bound || first == INFINITY) {
                    break;
                }
                values[sorted.get(0)] = rbfs(children.get(sorted.get(0)), first, Math.min(bound, second));
            }
            path.remove(path.size() - 1);
            return first;
        }

        private long f(Step node) {
            return node.g() + h.estimate(node.state(), query.goal());
        }

        /** Puts the node on the path, exits at the goal, and otherwise returns its children. */
        private List<Step> enter(Step node) {
            List<Long> avoided = List.copyOf(
                    space.avoidingParentSuffices() ? path.subList(Math.max(0, path.size() - 1), path.size()) : path);
            path.add(node.state());
            if (node.state() == query.goal()) {
                found = Optional.of(path);
                throw new Exit();
            }
            if (steps.size() == MOST_STEPS) {
                throw new Exit();
            }
            steps.add(node);
            var children = new ArrayList<Step>();
            for (long arc = space.firstArc(node.state()); arc != NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(node.state(), arc);
                if (child != node.state() && !avoided.contains(child)) {
                    children.add(new Step(child, node.g() + space.cost(node.state(), arc)));
                }
            }
            return children;
        }
    }
}
