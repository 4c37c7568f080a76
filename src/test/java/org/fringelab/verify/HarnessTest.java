package org.fringelab.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.algorithm.AStar;
import org.fringelab.family.grid.GridSamples;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Strategy;
import org.fringelab.verify.harness.Timeouts;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;
import org.junit.jupiter.api.Test;

class HarnessTest {
    /** A large input has thousands of large candidates, which together would fill the heap. */
    @Test
    void shrinkingHoldsNoInputThatItHasTried() {
        var tried = new ArrayList<Reference<Sample>>();
        var alive = new AtomicLong(-1);
        record Candidate(int number, List<Reference<Sample>> tried, AtomicLong alive) implements Sample {
            @Override
            public Input input() {
                if (number == 0) {
                    throw new IllegalStateException("the one input that fails");
                }
                if (number == 50) {
                    System.gc();
                    alive.set(tried.stream().filter(each -> each.get() != null).count());
                }
                tried.add(new WeakReference<>(this));
                return GridSamples.upTo(2, new Random(1)).input();
            }

            @Override
            public Stream<Sample> smaller() {
                return IntStream.rangeClosed(1, 50).mapToObj(next -> new Candidate(next, tried, alive));
            }

            @Override
            public long[] size() {
                return new long[] {number == 0 ? 1 : 0};
            }
        }
        var kind = new InputKind("candidates", 1, random -> new Candidate(0, tried, alive));
        assertThat(new Verifier(1, 1, Timeouts.USUAL, List.of(kind))
                        .strategy(new AStar())
                        .counterexample())
                .isPresent();
        assertThat(alive.get()).isBetween(0L, 5L);
    }

    @Test
    void aSearchThatIsTooSlowIsUndecidedAndTheVerdictSaysSo() {
        Strategy crawler = (space, h) -> new Solver() {
            @Override
            public Optional<Route> solve(Search search) {
                for (long state = 0; ; state++) {
                    search.expand(state, 0);
                    new Random(state).longs(1_000_000).forEach(number -> search.visit(number & 1));
                }
            }

            @Override
            public Footprint footprint() {
                return new Footprint(1, 1);
            }
        };
        var impatient = new Timeouts(Timeouts.USUAL.stall(), Duration.ofMillis(20), Duration.ZERO);
        var kind = new InputKind("small grids", 1, random -> GridSamples.upTo(5, random));
        Verification result = new Verifier(1, 1, impatient, List.of(kind)).strategy(crawler);
        assertThat(result.tallies().get(0).outOfTime()).isTrue();
        assertThat(result.toString()).containsPattern("small grids +0 +1").contains("NOT VERIFIED");
    }

    /** A Maven project has jqwik and JUnit, but none of the optional libraries that the commands need. */
    @Test
    void everyFamilysSamplesNeedNoOptionalLibrary() throws Exception {
        URL[] ours = Stream.of(Verifier.class, HarnessTest.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (var project = new URLClassLoader(ours, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (name.startsWith("org.fringelab.cli.")) {
                    throw new ClassNotFoundException(name);
                }
                return name.matches("(net\\.jqwik|org\\.(junit|opentest4j|apiguardian|jspecify))\\..*")
                        ? HarnessTest.class.getClassLoader().loadClass(name)
                        : super.findClass(name);
            }
        }) {
            Object user =
                    project.loadClass(Project.class.getName()).getConstructor().newInstance();
            assertThat((String) ((Supplier<?>) user).get())
                    .contains(
                            "small graphs", "small grids", "tile boards", "wide spaces", "PASSED", "FAILED optimality");
        }
    }

    public static final class Project implements Supplier<String> {
        @Override
        public String get() {
            return new Verifier(1).withEffort(0.01).strategy(new AStar())
                    + new Verifier(1).strategy(Fault.NO_REOPENING.strategy()).toString();
        }
    }
}
