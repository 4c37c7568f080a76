package org.fringelab.report.picture;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;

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
    final Query query;
    final Map<Long, Recorder.Node> nodes;
    final int distinct;
    final Memory memory;
    final List<Step> steps;
    private final Result result;
    private final boolean cut;

    private Recording(String label, Space space, Query query, Result result, Recorder recorder, int mostSteps) {
        this.label = label;
        this.space = space;
        this.query = query;
        this.result = result;
        this.nodes = recorder.nodes;
        this.distinct = recorder.distinct;
        // A depth-first search that goes straight to the goal never backs up, but it keeps no table either.
        boolean depthFirst = recorder.backedUp
                || (recorder.straight && result.counters().reexpanded().isEmpty());
        Optional<List<Step>> fringe = depthFirst
                ? Optional.empty()
                : FringeLists.explain(
                        recorder.steps,
                        query.start(),
                        query.goal(),
                        mostSteps,
                        result.route().isPresent() && !recorder.cut);
        this.memory = depthFirst ? Memory.PATH : fringe.isPresent() ? Memory.FRINGE : Memory.OPEN_LIST;
        List<Step> all = fringe.orElse(recorder.steps);
        this.steps = all.subList(0, Math.min(mostSteps, all.size()));
        this.cut = recorder.cut || all.size() > mostSteps;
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
        var recorder = new Recorder(space.size(), mostSteps);
        Result result = searcher.search(query.start(), query.goal(), limits, recorder);
        return new Recording(label, space, query, result, recorder, mostSteps);
    }

    /** Says why searches of this space cannot be drawn. */
    public static Optional<String> objection(Space space) {
        if (space instanceof GridSpace || (space.size() > 0 && space.size() <= MOST_NODES)) {
            return Optional.empty();
        }
        return Optional.of("only grids, and graphs of at most " + MOST_NODES + " nodes, can be drawn; this "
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
                "cost " + CostText.text(space, result.route().orElseThrow().cost());
            case UNREACHABLE -> "no path";
            case NODE_LIMIT -> "stopped at the node limit";
            case TIME_LIMIT -> "stopped at the time limit";
            case MEMORY_LIMIT -> "stopped at the memory limit";
            default -> "gave up";
        };
        return String.format(
                Locale.ROOT, "%s, %,d expanded", end, result.counters().expanded());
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
