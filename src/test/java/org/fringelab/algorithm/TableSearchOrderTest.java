package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.fringelab.family.graph.GraphSamples;
import org.fringelab.family.grid.GridSamples;
import org.fringelab.family.tiles.TileSample;
import org.fringelab.search.Counters;
import org.fringelab.search.Estimator;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.fringelab.verify.harness.JqwikProperty;
import org.fringelab.verify.samples.HashedSample;
import org.fringelab.verify.samples.Sample;

/** A* and ME-IDA* must take exactly the steps, and count exactly the work, of plain versions on the JDK's collections. */
class TableSearchOrderTest {
    @Property(tries = 1500, seed = "1")
    void aStar(@ForAll("samples") Sample sample) {
        matches(new AStar(), sample, Plain::aStar);
    }

    @Property(tries = 1500, seed = "2")
    void meIdaStar(@ForAll("samples") Sample sample) {
        matches(new MeIdaStar(), sample, Plain::meIdaStar);
    }

    @Provide
    Arbitrary<Sample> samples() {
        return JqwikProperty.arbitrary(
                random -> switch (random.nextInt(20)) {
                    case 0 -> TileSample.draw(random);
                    case 1, 2 -> new HashedSample(GridSamples.upTo(12, random));
                    case 3, 4, 5, 6, 7, 8 -> GridSamples.upTo(12, random);
                    default -> GraphSamples.small(random);
                },
                () -> false);
    }

    private static void matches(Strategy strategy, Sample sample, Consumer<Plain> algorithm) {
        Sample.Input input = sample.input();
        Estimator h = input.heuristic().estimator(input.space());
        var searcher = new Searcher(strategy, input.space(), h);
        for (Query query : input.queries()) {
            if (input.space().provesUnreachable(query.start(), query.goal())) {
                continue;
            }
            var plain = new Plain(input.space(), h, query);
            algorithm.accept(plain);
            var steps = new ArrayList<Step>();
            Counters work = searcher.search(query.start(), query.goal(), Limits.DEFAULT, new Trace() {
                        @Override
                        public void expand(long state, long g) {
                            steps.add(new Step(state, g));
                        }
                    })
                    .counters();
            assertThat(steps).isEqualTo(plain.steps);
            assertThat(work.generated()).as("generated").isEqualTo(plain.generated);
            assertThat(work.visited()).as("visited").isEqualTo(plain.visited);
            assertThat(work.peakNodes()).as("peak_nodes").isEqualTo(plain.best.size());
            assertThat(work.reexpanded())
                    .hasValue(steps.size()
                            - steps.stream().map(Step::state).distinct().count());
        }
    }

    private record Step(long state, long g) {}

    private static final class Plain {
        private record Entry(long state, long g, long f, long order) {}

        final List<Step> steps = new ArrayList<>();
        final Map<Long, Long> best = new HashMap<>();
        long generated;
        long visited;

        private final Space space;
        private final Estimator h;
        private final Query query;
        private final Deque<Long> path = new ArrayDeque<>();
        private final Set<Long> metInThisIteration = new HashSet<>();
        private long nextLimit;

        Plain(Space space, Estimator h, Query query) {
            this.space = space;
            this.h = h;
            this.query = query;
            best.put(query.start(), 0L);
        }

        void aStar() {
            var open = new PriorityQueue<>(Comparator.comparingLong(Entry::f).thenComparing(entry -> -entry.order()));
            open.add(new Entry(query.start(), 0, 0, 0));
            for (Entry next = open.poll(); next != null; next = open.poll()) {
                if (next.g() > best.get(next.state())) {
                    continue;
                }
                visited++;
                if (next.state() == query.goal()) {
                    return;
                }
                steps.add(new Step(next.state(), next.g()));
                for (long arc = space.firstArc(next.state()); arc != NO_ARC; arc = space.nextArc(arc)) {
                    generated++;
                    long child = space.target(next.state(), arc);
                    long g = next.g() + space.cost(next.state(), arc);
                    if (g < best.getOrDefault(child, INFINITY)) {
                        best.put(child, g);
                        open.add(new Entry(child, g, g + h.estimate(child, query.goal()), generated));
                    }
                }
            }
        }

        void meIdaStar() {
            for (long limit = h.estimate(query.start(), query.goal()); limit < INFINITY; limit = nextLimit) {
                nextLimit = INFINITY;
                metInThisIteration.clear();
                metInThisIteration.add(query.start());
                if (descend(query.start(), 0, limit)) {
                    return;
                }
            }
        }

        private boolean descend(long state, long g, long limit) {
            visited++;
            long f = g + h.estimate(state, query.goal());
            if (f > limit) {
                nextLimit = Math.min(nextLimit, f);
                return false;
            }
            if (state == query.goal()) {
                return true;
            }
            steps.add(new Step(state, g));
            List<Long> parent = path.stream().limit(1).toList();
            path.push(state);
            for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(state, arc);
                if ((space.avoidingParentSuffices() ? parent : path).contains(child)) {
                    continue;
                }
                generated++;
                long childG = g + space.cost(state, arc);
                long known = best.getOrDefault(child, INFINITY);
                if (childG < known || (childG == known && !metInThisIteration.contains(child))) {
                    best.put(child, childG);
                    metInThisIteration.add(child);
                    if (descend(child, childG, limit)) {
                        return true;
                    }
                }
            }
            path.pop();
            return false;
        }
    }
}
