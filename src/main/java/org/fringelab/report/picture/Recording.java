package org.fringelab.report.picture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.fringelab.io.Numbers;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * One search, watched through its {@link org.fringelab.search.Trace}. A {@link Picture} shows all of it; a page
 * or a trace, written by {@link Output}, shows the steps that were kept.
 */
public final class Recording {
    /** How many steps are kept unless another number is given. */
    public static final int DEFAULT_STEPS = 100_000;

    /** The most nodes in a graph that can be drawn. */
    private static final int MOST_NODES = 60;

    /** What the algorithm holds, as far as its trace tells. */
    enum Memory {
        FRINGE,
        OPEN_LIST,
        PATH
    }

    final String label;
    final Space space;
    final @Nullable Scene scene;
    final Query query;
    final Map<Long, Tracer.Node> nodes;
    final int distinct;
    final Memory memory;
    final List<Step> steps;
    private final Result result;
    private final boolean cut;

    private Recording(String label, Space space, Query query, Result result, Tracer tracer, int mostSteps) {
        this.label = label;
        this.space = space;
        this.scene = scene(space).orElse(null);
        this.query = query;
        this.result = result;
        this.nodes = tracer.nodes;
        this.distinct = tracer.distinct;
        // A depth-first search that goes straight to the goal never backs up, but it keeps no table either.
        boolean depthFirst = tracer.backedUp
                || (tracer.straight && result.counters().reexpanded().isEmpty());
        Optional<List<Step>> fringe = depthFirst
                ? Optional.empty()
                : FringeLists.explain(
                        tracer.steps,
                        query.start(),
                        query.goal(),
                        mostSteps,
                        result.route().isPresent() && !tracer.cut);
        this.memory = depthFirst ? Memory.PATH : fringe.isPresent() ? Memory.FRINGE : Memory.OPEN_LIST;
        List<Step> all = fringe.orElse(tracer.steps);
        this.steps = all.subList(0, Math.min(mostSteps, all.size()));
        this.cut = tracer.cut || all.size() > mostSteps;
    }

    /** Records a search with the space's own heuristic, under the default limits. */
    public static Recording of(String label, Strategy strategy, Space space, Query query) {
        return of(label, strategy.searcher(space), space, query, Limits.DEFAULT, DEFAULT_STEPS);
    }

    /**
     * Records a search by a searcher of this space, and keeps at most {@code mostSteps} steps.
     *
     * @throws IllegalArgumentException if there is an {@link #objection} to the space
     */
    public static Recording of(
            String label, Searcher searcher, Space space, Query query, Limits limits, int mostSteps) {
        objection(space).ifPresent(why -> {
            throw new IllegalArgumentException(why);
        });
        var tracer = new Tracer(space.size(), mostSteps);
        Result result = searcher.search(query.start(), query.goal(), limits, tracer);
        return new Recording(label, space, query, result, tracer, mostSteps);
    }

    private static Optional<Scene> scene(Space space) {
        return ServiceLoader.load(SceneFinder.class, Scene.class.getClassLoader())
                .findFirst()
                .flatMap(finder -> finder.scene(space));
    }

    /** Spells a cost as users see it: every digit before the point, and six in all. */
    static String cost(Space space, long units) {
        var digits =
                new MathContext(Math.max(6, Long.toString(units / space.unit()).length()));
        double cost = units >= Space.INFINITY
                ? Double.POSITIVE_INFINITY
                : new BigDecimal((double) units / space.unit(), digits).doubleValue();
        return Numbers.exact(cost);
    }

    /** Says why searches of this space cannot be drawn. */
    public static Optional<String> objection(Space space) {
        if (scene(space).isPresent() || (space.size() > 0 && space.size() <= MOST_NODES)) {
            return Optional.empty();
        }
        return Optional.of("only maps, and graphs of at most " + MOST_NODES + " nodes, can be drawn; this "
                + (space.size() > 0 ? "graph has " + space.size() : "space does not list its states"));
    }

    /** Returns the search's result. */
    public Result result() {
        return result;
    }

    /** Tells whether the search took more steps than were kept. */
    public boolean isCut() {
        return cut;
    }

    /** Says in a few words how the search ended, such as {@code cost 418, 5 expanded}. */
    public String outcome() {
        String end = switch (result.status()) {
            case SOLVED ->
                "cost " + Recording.cost(space, result.route().orElseThrow().cost());
            case UNREACHABLE -> "no path";
            case NODE_LIMIT -> "stopped at the node limit";
            case TIME_LIMIT -> "stopped at the time limit";
            case MEMORY_LIMIT -> "stopped at the memory limit";
            default -> "gave up";
        };
        return end + ", " + Numbers.whole(result.counters().expanded()) + " expanded";
    }

    /** Returns the path's states, or none. */
    long[] path() {
        return result.route().map(Route::states).orElse(new long[0]);
    }

    /** Returns the first of some recordings, which must all be of one query on one space. */
    @SuppressWarnings("ReferenceEquality")
    static Recording first(List<Recording> recordings) {
        if (recordings.isEmpty()) {
            throw new IllegalArgumentException("there is no search to show");
        }
        Recording first = recordings.get(0);
        if (!recordings.stream().allMatch(other -> other.space == first.space && other.query.equals(first.query))) {
            throw new IllegalArgumentException("searches shown together must share their space and query");
        }
        return first;
    }
}
