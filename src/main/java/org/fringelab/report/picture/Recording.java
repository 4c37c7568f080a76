package org.fringelab.report.picture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.ServiceLoader;
import org.fringelab.io.Numbers;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * One search, watched through its {@link org.fringelab.search.Trace}. A {@link Picture} shows all of it; a page
 * or a trace, written by {@link Output}, shows the steps that were kept.
 */
public final class Recording {
    /** How many steps are kept unless another number is given: enough for whole searches of a 512×512 map. */
    public static final int DEFAULT_STEPS = 5_000_000;

    /** The most steps kept in a space that has no map and is not small, where each state's text must be kept too. */
    private static final int MOST_SPELT_STEPS = 300_000;

    final String label;
    final Space space;
    final Query query;
    final @Nullable Scene scene;

    /** All the states of a space that is small enough to draw as a graph, or none. */
    final List<Long> graph;

    final Tracer tracer;
    final List<TraceStep> steps;
    private final Result result;

    private Recording(String label, Searcher searcher, Space space, Query query, Limits limits, int mostSteps) {
        this.label = label;
        this.space = space;
        this.query = query;
        this.scene = ServiceLoader.load(SceneFinder.class, Scene.class.getClassLoader())
                .findFirst()
                .flatMap(finder -> finder.scene(space))
                .orElse(null);
        this.graph = scene == null ? SmallGraph.states(space, query) : List.of();
        boolean placed = scene != null || !graph.isEmpty();
        this.tracer = new Tracer(space, placed, placed ? mostSteps : Math.min(mostSteps, MOST_SPELT_STEPS));
        this.result = searcher.search(query.start(), query.goal(), limits, tracer);
        this.steps = tracer.steps;
        tracer.end();
    }

    private Recording(Recording whole, int mostSteps) {
        this.label = whole.label;
        this.space = whole.space;
        this.query = whole.query;
        this.scene = whole.scene;
        this.graph = whole.graph;
        this.tracer = whole.tracer;
        this.result = whole.result;
        this.steps = whole.steps.subList(0, Math.min(mostSteps, whole.steps.size()));
    }

    /** Records a search with the space's own heuristic, under the default limits. */
    public static Recording of(String label, Strategy strategy, Space space, Query query) {
        return of(label, strategy.searcher(space), space, query, Limits.DEFAULT, DEFAULT_STEPS);
    }

    /** Records a search by a searcher of this space, and keeps at most {@code mostSteps} steps. */
    public static Recording of(
            String label, Searcher searcher, Space space, Query query, Limits limits, int mostSteps) {
        return new Recording(label, searcher, space, query, limits, mostSteps);
    }

    /** Returns the same search with at most so many of its steps. */
    public Recording limit(int mostSteps) {
        return new Recording(this, mostSteps);
    }

    /** Returns the search's result. */
    public Result result() {
        return result;
    }

    /** Returns how many steps were kept. */
    public int keptSteps() {
        return steps.size();
    }

    /** Tells whether the search took more steps than were kept. */
    public boolean isCut() {
        return tracer.cut || steps.size() < tracer.steps.size();
    }

    /** Says in a few words how the search ended, such as {@code cost 418, 5 expanded}. */
    public String outcome() {
        String cost =
                result.route().map(route -> "cost " + cost(space, route.cost())).orElse("");
        String end = switch (result.status()) {
            case SOLVED -> cost;
            case UNREACHABLE -> "no path";
            case GAVE_UP -> "gave up";
            case NODE_LIMIT -> "stopped at the node limit";
            case TIME_LIMIT -> "stopped at the time limit";
            case MEMORY_LIMIT -> "stopped at the memory limit";
        };
        String best = result.status() == Status.SOLVED || cost.isEmpty() ? "" : " with " + cost;
        return end + best + ", " + Numbers.whole(result.counters().expanded()) + " expanded";
    }

    /** Returns the path's states, or none. */
    long[] path() {
        return result.route().map(Route::states).orElse(new long[0]);
    }

    /** Returns the number of the state where the path's two halves met, or {@link TraceStep#NONE}. */
    int meeting() {
        return result.route().isPresent() ? tracer.meeting : TraceStep.NONE;
    }

    /** Spells a cost as users see it: every digit before the point, and six in all. */
    static String cost(Space space, long units) {
        if (units >= Space.INFINITY) {
            return Numbers.exact(Double.POSITIVE_INFINITY);
        }
        var digits =
                new MathContext(Math.max(6, Long.toString(units / space.unit()).length()));
        return Numbers.exact(new BigDecimal((double) units / space.unit(), digits).doubleValue());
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
