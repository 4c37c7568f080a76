package org.fringelab.domain.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.AStarIdaStar;
import org.fringelab.algorithm.AraStar;
import org.fringelab.algorithm.BaeStar;
import org.fringelab.algorithm.BudgetedTreeSearch;
import org.fringelab.algorithm.DynamicPotentialSearch;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.IdaStarCr;
import org.fringelab.algorithm.MeIdaStar;
import org.fringelab.algorithm.MeetInTheMiddle;
import org.fringelab.algorithm.NearOptimalBidirectional;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Instance;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Searcher;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.fringelab.verify.PathChecker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordDomainTest {
    record Board(String tiles) {}

    /** The 8-puzzle, with the moves in the packed puzzle's order. */
    record Puzzle() implements RecordDomain<Board> {
        @Override
        public Board start(RandomGenerator random) {
            var walk = new ArrayList<>(List.of(goal()));
            for (int step = 0; step < 40; step++) {
                var children = new ArrayList<Board>();
                successors(walk.get(step), (child, cost) -> children.add(child));
                walk.add(children.get(random.nextInt(children.size())));
            }
            return walk.get(40);
        }

        @Override
        public void successors(Board board, Successors<Board> successors) {
            int blank = board.tiles.indexOf('0');
            for (int to = 0; to < 9; to++) {
                if (distance(blank, to) == 1) {
                    char tile = board.tiles.charAt(to);
                    successors.add(
                            new Board(board.tiles
                                    .replace('0', '_')
                                    .replace(tile, '0')
                                    .replace('_', tile)),
                            1);
                }
            }
        }

        @Override
        public Board goal() {
            return new Board("012345678");
        }

        @Override
        public long estimate(Board from, Board to) {
            return "12345678"
                    .chars()
                    .map(tile -> distance(from.tiles.indexOf(tile), to.tiles.indexOf(tile)))
                    .sum();
        }

        @Override
        public boolean isSymmetric() {
            return true;
        }

        private static int distance(int a, int b) {
            return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
        }
    }

    /** Counts up by 1 at cost 2 and by 3 at cost 5, or back by 1, to any multiple of 7 from 14 on. */
    record Counting() implements RecordDomain<Integer> {
        @Override
        public Integer start(RandomGenerator random) {
            return random.nextInt(5);
        }

        @Override
        public void successors(Integer number, Successors<Integer> successors) {
            successors.add(number + 1, 2);
            successors.add(number + 3, 5);
            successors.add(number - 1, 3);
        }

        @Override
        public boolean isGoal(Integer number) {
            return number >= 14 && number % 7 == 0;
        }

        @Override
        public long estimate(Integer number) {
            return Math.max(0, 14 - number);
        }
    }

    static Stream<Strategy> optimal() {
        return Stream.of(
                new AStar(),
                new FringeSearch(),
                new IdaStar(),
                new MeIdaStar(),
                new MeIdaStar(20),
                new Rbfs(),
                new IdaStarCr(),
                new BudgetedTreeSearch(),
                new AStarIdaStar(10),
                new AraStar(),
                new DynamicPotentialSearch(1),
                new BaeStar(),
                new MeetInTheMiddle(),
                new NearOptimalBidirectional());
    }

    @ParameterizedTest
    @MethodSource("optimal")
    void recordsGiveWhatThePackedPuzzleGives(Strategy strategy) {
        var domain = new Puzzle();
        RecordSpace<Board> space = domain.space();
        var packed = new TileSpace(3, 3, TileSpace.Goal.BLANK_FIRST);
        Searcher searcher = strategy.searcher(space);
        var random = new Random(1);
        for (int i = 0; i < 15; i++) {
            Board start = domain.start(random);
            Query query = space.query(start);
            Result result = searcher.search(query.start(), query.goal());
            Result expected = new AStar()
                    .searcher(packed)
                    .search(packed.state(start.tiles.chars().map(c -> c - '0').toArray()), packed.goal());
            assertThat(result.cost()).isEqualTo(expected.cost());
            assertThat(PathChecker.fault(
                            space, query.start(), query.goal(), result.route().orElseThrow()))
                    .isEmpty();
            assertThat(space.states(result.route().orElseThrow()))
                    .startsWith(start)
                    .endsWith(domain.goal());
            assertThat(strategy.searcher(space)
                            .search(query.start(), query.goal())
                            .counters())
                    .isEqualTo(result.counters());
        }
    }

    @ParameterizedTest
    @MethodSource("optimal")
    void aGoalMayBeATest(Strategy strategy) {
        RecordSpace<Integer> space = new Counting().space();
        if (strategy.objection(space).isPresent()) {
            assertThat(strategy.objection(space).get()).contains("bidirectional search needs one goal");
            return;
        }
        Searcher searcher = strategy.searcher(space);
        Map.of(1, List.of(22, 14), 19, List.of(4, 21), 15, List.of(3, 14)).forEach((start, costAndEnd) -> {
            Query query = space.query(start);
            Route route = searcher.search(query.start(), query.goal()).route().orElseThrow();
            assertThat(route.cost()).isEqualTo((long) costAndEnd.get(0));
            assertThat(PathChecker.fault(space, query.start(), query.goal(), route))
                    .isEmpty();
            assertThat(space.describe(route))
                    .startsWith(start.toString())
                    .endsWith(costAndEnd.get(1).toString());
        });
        assertThat(searcher.search(space.handle(28), space.parse("goal")).cost())
                .isZero();
    }

    @Test
    void depthFirstSearchesStayLinearInMemoryAndAStarMeetsItsLimit() {
        RecordSpace<Board> space = new Puzzle().space();
        Query query = space.query(new Board("806547231"));
        Limits small = Limits.DEFAULT.withMemoryBytes(40_000);
        for (Strategy strategy : List.of(new IdaStar(), new Rbfs(), new BudgetedTreeSearch())) {
            Result result = strategy.searcher(space).search(query.start(), query.goal(), small);
            assertThat(result.cost()).isEqualTo(31);
            assertThat(result.counters().expanded()).isGreaterThan(4000);
            assertThat(result.counters().memoryBytes()).isLessThan(40_000);
        }
        Searcher aStar = new AStar().searcher(space);
        assertThat(aStar.search(query.start(), query.goal(), small.withMemoryBytes(100_000))
                        .status())
                .isEqualTo(Status.MEMORY_LIMIT);
        assertThat(aStar.search(query.start(), query.goal()).cost()).isEqualTo(31);
    }

    @Test
    void noHandleEverStandsForTwoStates() {
        var domain = new Puzzle();
        RecordSpace<Board> space = domain.space();
        var seen = new HashMap<Long, Board>();
        Heuristic remembering = unused -> (state, goal) -> {
            assertThat(seen.computeIfAbsent(state, space::state)).isEqualTo(space.state(state));
            return domain.estimate(space.state(state));
        };
        var random = new Random(2);
        for (Strategy strategy : List.of(new IdaStar(), new Rbfs(), new AStar(), new AStarIdaStar(5), new IdaStar())) {
            Query query = space.query(domain.start(random));
            strategy.searcher(space, remembering).search(query.start(), query.goal());
        }
        assertThat(seen).hasSizeGreaterThan(100);
    }

    enum Side {
        LEFT,
        RIGHT
    }

    sealed interface Piece {}

    record Disc(int size) implements Piece {}

    record Flag(char letter) implements Piece {}

    record Mixed(
            List<List<Integer>> pegs,
            Set<String> names,
            Map<Side, Double> weights,
            List<Piece> pieces,
            boolean on,
            Mixed inner) {}

    @Test
    void aStatesTextReadsBack() {
        var inner = new Mixed(List.of(), Set.of(), Map.of(), List.of(), false, null);
        var state = new Mixed(
                List.of(List.of(1, -2), List.of()),
                Set.of("b", "null", "", "x;\"\\\n], é"),
                Map.of(Side.RIGHT, -1e-9),
                List.of(new Disc(3), new Flag(' ')),
                true,
                inner);
        String text = RecordText.format(state);
        assertThat(text)
                .startsWith("Mixed[pegs=[[1, -2], []], names=[\"\", \"null\", ")
                .doesNotContain(";", "\n");
        assertThat(RecordParser.parse(text, Mixed.class)).isEqualTo(state);
    }

    @Test
    void equalMapsHaveOneText() {
        var falling = new TreeMap<Integer, Side>(Comparator.reverseOrder());
        falling.putAll(Map.of(1, Side.RIGHT, 2, Side.LEFT));
        assertThat(RecordText.format(falling)).isEqualTo("[1=RIGHT, 2=LEFT]");
    }

    @Test
    void aWordIsNotTakenForOneThatItBeginsWith() {
        assertThat(RecordParser.parse("Board[tiles=nullary]", Board.class)).isEqualTo(new Board("nullary"));
        assertThatThrownBy(() -> RecordParser.parse("Discs[size=1]", Piece.class))
                .hasMessageContaining("expected Piece[...] at character 1");
    }

    @Test
    void aSpaceMayPrecedeAQuotedCharacter() {
        assertThat(RecordParser.parse("Flag[letter = \"?\"]", Flag.class)).isEqualTo(new Flag('?'));
    }

    /** The JVM lists constructors in any order, so the canonical one stands between two that take the same values. */
    record Span(int from, int to) {
        Span(long to, int from) {
            this(from, (int) to);
        }

        Span {
            if (from > to) {
                throw new IllegalStateException("backward");
            }
        }

        Span(int to, long from) {
            this((int) from, to);
        }
    }

    @Test
    void aStateIsMadeByItsCanonicalConstructor() {
        assertThat(RecordParser.parse("Span[from=1, to=2]", Span.class)).isEqualTo(new Span(1, 2));
        assertThatThrownBy(() -> RecordParser.parse("Span[from=2, to=1]", Span.class))
                .hasMessage("making 'Span[from=2, to=1]' threw java.lang.IllegalStateException: backward");
    }

    @Test
    void aFileOfStartsGivesOptimaAndNamesABadLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("boards.txt"), "# easy\r\nBoard[tiles=102345678]; 1\r\n\r\n Board[ tiles = 120345678 ]");
        assertThat(new Puzzle().read(file))
                .containsExactly(new Instance<>(new Board("102345678"), 1), new Instance<>(new Board("120345678")));
        Files.writeString(file, "Board[tiles=102345678]\nBoard[tile=1]\n");
        assertThatThrownBy(() -> new Puzzle().read(file))
                .hasMessageContaining("boards.txt:2")
                .hasMessageContaining("expected tiles=");
        Files.writeString(file, "# none yet\n");
        assertThatThrownBy(() -> new Puzzle().read(file)).hasMessageContaining("boards.txt:1: the file has no states");
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Cells(int[] cells) {}

    record Items(List<Integer> items) {}

    private abstract static class Endless<S> implements RecordDomain<S> {
        @Override
        public S start(RandomGenerator random) {
            throw new AssertionError("the test gives the start");
        }

        @Override
        public boolean isGoal(S state) {
            return false;
        }
    }

    @Test
    void anArrayFieldIsRefusedBeforeAnySearch() {
        var domain = new Endless<Cells>() {
            @Override
            public void successors(Cells state, Successors<Cells> successors) {}
        };
        assertThatThrownBy(() -> domain.space().query(new Cells(new int[1]))).hasMessageContaining("holds an array");
    }

    @Test
    void aStateThatIsChangedInPlaceStopsTheSearch() {
        var domain = new Endless<Items>() {
            @Override
            public void successors(Items state, Successors<Items> successors) {
                state.items.add(1);
                successors.add(new Items(state.items), 1);
            }
        };
        for (Strategy strategy : List.of(new AStar(), new IdaStar())) {
            RecordSpace<Items> space = domain.space();
            Query query = space.query(new Items(new ArrayList<>()));
            assertThatThrownBy(() -> strategy.searcher(space).search(query.start(), query.goal()))
                    .hasMessageContaining("change a copy");
        }
    }

    private abstract static class Chain<S> extends Endless<S> {
        private final UnaryOperator<S> next;

        Chain(UnaryOperator<S> next) {
            this.next = next;
        }

        @Override
        public void successors(S state, Successors<S> successors) {
            successors.add(next.apply(state), 1);
        }

        long bytesOf40000From(S start) {
            RecordSpace<S> space = space();
            Query query = space.query(start);
            return new AStar()
                    .searcher(space)
                    .search(query.start(), query.goal(), Limits.DEFAULT.withExpansions(39_999))
                    .counters()
                    .memoryBytes();
        }
    }

    /** A boxed number takes 32 bytes and a reference 8. A map of one adds two collections of 56, and here a text of 49. */
    @Test
    void aLargeSearchIsChargedForItsStatesAsTheyAreHeld() {
        long boxed = new Chain<Double>(n -> n + 1) {}.bytesOf40000From(1000.0);
        long packed = new Chain<Long>(n -> n + 1) {}.bytesOf40000From(1000L);
        long maps = new Chain<Map<Double, String>>(
                map -> Map.of(map.keySet().iterator().next() + 1, "x")) {}.bytesOf40000From(Map.of(1000.0, "x"));
        assertThat(boxed - packed).isCloseTo(32L * (40_000 - StateStore.FIRST_PACKED), withinPercentage(1));
        assertThat(maps - boxed).isCloseTo(161L * 40_000, withinPercentage(1));
    }

    @Test
    void anEstimateRunsFromItsFirstStateToItsSecond() {
        var domain = new Chain<Integer>(n -> n + 1) {
            @Override
            public long estimate(Integer from, Integer to) {
                return Math.max(0, to - from);
            }
        };
        RecordSpace<Integer> space = domain.space();
        Estimator h = space.heuristic().estimator(space);
        assertThat(h.estimate(space.handle(2), space.handle(5))).isEqualTo(3);
        assertThat(h.reversed().estimate(space.handle(5), space.handle(2))).isEqualTo(3);
    }

    @Test
    void statesThatGrowAreNotSizedByTheStart() {
        var domain = new Endless<String>() {
            @Override
            public void successors(String state, Successors<String> successors) {
                successors.add(state + "x", 1);
            }
        };
        RecordSpace<String> space = domain.space();
        Query query = space.query("");
        Result result =
                new AStar().searcher(space).search(query.start(), query.goal(), Limits.DEFAULT.withExpansions(2000));
        assertThat(result.counters().memoryBytes()).isCloseTo(2000 * 2000 / 2, withinPercentage(15));
    }
}
