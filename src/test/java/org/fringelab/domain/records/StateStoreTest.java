package org.fringelab.domain.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fringelab.domain.records.StateStore.FIRST_PACKED;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.BaeStar;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.MeIdaStar;
import org.fringelab.domain.records.RecordDomainTest.Board;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Strategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StateStoreTest {
    private static final int MANY = FIRST_PACKED + 10_000;

    private abstract static class Childless<S> implements RecordDomain<S> {
        @Override
        public S start(RandomGenerator random) {
            throw new AssertionError("the test gives the states");
        }

        @Override
        public void successors(S state, Successors<S> successors) {}

        /** Stores the states, and checks that each is found under its own number, and comes back equal. */
        StateStore<S> store(IntFunction<S> state) {
            var store = new StateStore<>(this, Codec.of(this).orElse(null));
            var registry = new Registry<>(store);
            IntPredicate isNumbered = n -> registry.number(state.apply(n)) == n;
            IntPredicate comesBack = n -> store.get(n).equals(state.apply(n));
            IntPredicate isNoOther = n -> !store.holds((n + 4096) % MANY, state.apply(n));
            for (IntPredicate pass : List.of(isNumbered, isNumbered, comesBack, isNoOther)) {
                assertThat(IntStream.range(0, MANY).filter(pass.negate())).isEmpty();
            }
            return store;
        }
    }

    /** Objects are charged a million bytes each, which hides the others' bytes. */
    private static long objects(StateStore<?> store) {
        return store.bytes(1_000_000 - Long.BYTES) / 1_000_000;
    }

    record Place(short x, byte y) {}

    record Mixed(int n, long far, boolean odd, char c, DayOfWeek day, String name, List<List<Place>> rows, Long box) {}

    @Test
    void statesOfEveryPackableTypeComeBackEqual() {
        StateStore<Mixed> store = new Childless<Mixed>() {}.store(n -> new Mixed(
                n % 3 == 0 ? -n : n << 16,
                Long.MIN_VALUE + n,
                n % 2 == 1,
                (char) (7 * n),
                DayOfWeek.of(1 + n % 7),
                "é" + "x".repeat(n / 3000),
                List.of(new ArrayList<>(), List.of(new Place((short) -n, (byte) n))),
                (long) n << 33));
        assertThat(store.bytes(0)).isLessThan(60L * MANY);
        assertThat(objects(store)).isEqualTo(FIRST_PACKED);
    }

    @Test
    void everyByteOfAStateIsChargedAndCompared() {
        StateStore<Integer> store = new Childless<Integer>() {}.store(n -> n);
        assertThat(store.bytes(0)).isEqualTo(8L * FIRST_PACKED + 3L * (MANY - FIRST_PACKED));
        assertThat(store.holds(FIRST_PACKED + 1, 2 * FIRST_PACKED + 1)).isFalse();
    }

    @Test
    void theNumbersThatTheJvmKeepsOnceAreNoSharedParts() {
        assertThat(objects(new Childless<List<Integer>>() {}.store(n -> List.of(-128, 127, n))))
                .isEqualTo(FIRST_PACKED);
    }

    record Text(String text, int number) {}

    static Stream<String> unfit() {
        return Stream.of(null, "āx", "x".repeat(PackedStates.LONGEST), "x".repeat(1 << 20));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("unfit")
    void packingEndsAtAStateThatCannotBePacked(String text) {
        StateStore<Text> store =
                new Childless<Text>() {}.store(n -> new Text(n == FIRST_PACKED + 5000 ? text : "n" + n, n));
        assertThat(objects(store)).isEqualTo(MANY - 5000);
    }

    record Noted(int place, int note) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Noted noted && noted.place == place;
        }

        @Override
        public int hashCode() {
            return place;
        }
    }

    @Test
    void anEqualsMayPassOverAComponent() {
        int[] notes = {0};
        StateStore<Noted> store = new Childless<Noted>() {}.store(n -> new Noted(n, notes[0]++));
        assertThat(objects(store)).isEqualTo(FIRST_PACKED);
        assertThat(store.get(FIRST_PACKED + 1).note()).isEqualTo(FIRST_PACKED + 1);
    }

    record Unique(int number) {
        @Override
        public boolean equals(Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return number;
        }
    }

    @Test
    void statesThatNoCopyEqualsStayObjects() {
        List<Unique> all = IntStream.range(0, MANY).mapToObj(Unique::new).toList();
        assertThat(objects(new Childless<Unique>() {}.store(all::get))).isEqualTo(MANY);
    }

    record Doubling(int number) {
        Doubling {
            number = number < MANY ? number : 2 * number;
        }
    }

    @Test
    void aConstructorThatChangesItsArgumentsNeverGivesAnotherState() {
        assertThat(objects(new Childless<Doubling>() {}.store(n -> new Doubling(MANY + n))))
                .isEqualTo(MANY);
        assertThatThrownBy(() -> new Childless<Doubling>() {}.store(n -> new Doubling(n + 5000)))
                .hasMessageContaining("a constructor changed them");
    }

    @Test
    void otherTypesStayObjects() {
        assertThat(objects(new Childless<List<Double>>() {}.store(n -> List.of(n + 0.5))))
                .isEqualTo(MANY);
    }

    @Test
    void statesFromATableStayObjects() {
        List<Place> table = IntStream.range(0, MANY)
                .mapToObj(n -> new Place((short) n, (byte) 0))
                .toList();
        var domain = new Childless<Place>() {
            @Override
            public void successors(Place state, Successors<Place> successors) {
                successors.add(table.get(state.x + 1), 1);
            }
        };
        assertThat(domain.store(table::get).get(FIRST_PACKED + 1)).isSameAs(table.get(FIRST_PACKED + 1));
    }

    @Test
    @SuppressWarnings("JdkObsolete")
    void statesStayObjectsIfTheDomainCannotExpandACopy() {
        var domain = new Childless<List<Integer>>() {
            @Override
            public void successors(List<Integer> state, Successors<List<Integer>> successors) {
                successors.add(List.of(((LinkedList<Integer>) state).getLast() + 1), 1);
            }
        };
        assertThat(objects(domain.store(n -> new LinkedList<>(List.of(n))))).isEqualTo(MANY);
    }

    /** A corridor whose one exit is found by comparing a part with {@code ==}. */
    record Corridor() implements RecordDomain<Text> {
        @Override
        public Text start(RandomGenerator random) {
            return new Text("hall", 0);
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public void successors(Text state, Successors<Text> successors) {
            if (state.number == FIRST_PACKED) {
                successors.add(new Text("door", 0), 1000);
            }
            if (state.text == "door") {
                successors.add(new Text("exit", 0), 1);
            } else if (state.number < MANY) {
                successors.add(new Text("hall", state.number + 1), 1);
            }
        }

        @Override
        public boolean isGoal(Text state) {
            return state.text.equals("exit");
        }
    }

    @Test
    void partsThatStatesShareKeepTheirIdentity() {
        RecordSpace<Text> space = new Corridor().space();
        Query query = space.query(new Text("hall", 0));
        assertThat(new AStar()
                        .searcher(space)
                        .search(query.start(), query.goal())
                        .cost())
                .isEqualTo(FIRST_PACKED + 1001);
    }

    static Stream<Strategy> strategies() {
        return Stream.of(new AStar(), new FringeSearch(), new MeIdaStar(), new BaeStar());
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void aLargeSearchCountsWhatThePackedPuzzleCounts(Strategy strategy) {
        var packed = new TileSpace(3, 3, TileSpace.Goal.BLANK_FIRST);
        RecordSpace<Board> space = new RecordDomainTest.Puzzle().space();
        Query query = space.query(new Board("876041253"));
        Result expected = strategy.searcher(packed, Heuristic.zero())
                .search(packed.state(8, 7, 6, 0, 4, 1, 2, 5, 3), packed.goal());
        Result found = strategy.searcher(space, Heuristic.zero()).search(query.start(), query.goal());
        assertThat(found.counters().peakNodes()).isGreaterThan(FIRST_PACKED);
        assertThat(found.cost()).isEqualTo(31);
        assertThat(found.counters().expanded()).isEqualTo(expected.counters().expanded());
        assertThat(space.states(found.route().orElseThrow()))
                .map(Board::tiles)
                .isEqualTo(Arrays.stream(expected.route().orElseThrow().states())
                        .mapToObj(state -> packed.format(state).replaceAll("\\D", ""))
                        .toList());
    }
}
