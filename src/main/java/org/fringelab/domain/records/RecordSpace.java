package org.fringelab.domain.records;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.fringelab.io.Fields;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.jspecify.annotations.Nullable;

/**
 * The space of a {@link RecordDomain}. Where the goal is a test, all the states that pass it are one state here, which
 * has no arcs and is spelt {@code goal}; so an algorithm that compares a state with the goal needs no change.
 *
 * <pre>{@code
 * RecordSpace<Towers> space = new Hanoi().space();
 * Query query = space.query(start);
 * Result result = new AStar().searcher(space).search(query.start(), query.goal());
 * List<Towers> path = space.states(result.route().orElseThrow());
 * }</pre>
 *
 * @param <S> the type of states
 */
public final class RecordSpace<S> implements WideSpace {
    private static final String ANY_GOAL = "goal";
    private static final long NO_STATE = Long.MAX_VALUE;

    /** So many states of each search are watched for a change, which is enough to show a habit. */
    private static final int WATCHED = 64;

    private static final int FIRST_STRIDE = 256;

    private final RecordDomain<S> domain;

    /** The one goal, or null if there is a test. All that pass the test have number 0 in each registry. */
    private final @Nullable S onlyGoal;

    private final @Nullable Codec codec;
    private final Registry<S> lasting;

    // A handle of a search holds the search's number above the state's. Lasting handles are those of search 0.
    private Registry<S> current;
    private long searches;
    private long base;
    private long goal;
    private long onlyGoalHandle = NO_STATE;

    // The size of an expanded state is taken ever more seldom, and stands for those until the next is.
    private long expansions;
    private long nextSample = FIRST_STRIDE;
    private long sampledBytes;

    // The moves of the state last asked about.
    private final Moves<S> moves = new Moves<>();
    private long listed = NO_STATE;

    private @Nullable RecordPath<S> path;
    private long pathExpansions;
    private int goalHash;

    RecordSpace(RecordDomain<S> domain) {
        this.domain = domain;
        boolean tested = Arrays.stream(domain.getClass().getMethods())
                .anyMatch(method ->
                        method.getName().equals("isGoal") && method.getDeclaringClass() != RecordDomain.class);
        onlyGoal = tested ? null : domain.goal();
        if (!tested && onlyGoal == null) {
            throw new IllegalArgumentException(
                    domain.getClass().getSimpleName() + " needs a goal() or an isGoal(state)");
        }
        codec = Codec.of(domain).orElse(null);
        lasting = newRegistry(null);
        current = lasting;
    }

    private Registry<S> newRegistry(@Nullable Codec codec) {
        var states = new StateStore<>(domain, codec);
        if (onlyGoal == null) {
            states.add(ANY_GOAL);
        }
        return new Registry<>(states);
    }

    /** Returns the domain. */
    public RecordDomain<S> domain() {
        return domain;
    }

    /** Returns the query from this state to the goal. */
    public Query query(S start) {
        return new Query(handle(start), onlyGoal == null ? 0 : handle(onlyGoal));
    }

    /**
     * Returns a state's handle.
     *
     * @throws IllegalArgumentException if the state's text does not read back as an equal state
     */
    public long handle(S state) {
        String text = domain.format(state);
        S again = domain.parse(text);
        if (!again.equals(state) || again.hashCode() != state.hashCode()) {
            throw new IllegalArgumentException(
                    "the state " + Fields.quote(text) + " does not equal what its text reads"
                            + " back as; equals, hashCode, format and parse must agree, and an array field needs its own equals");
        }
        return intern(state);
    }

    private long intern(S state) {
        return intern(state, Registry.hash(state));
    }

    private long intern(S state, int hash) {
        return onlyGoal == null && domain.isGoal(state) ? base : base | current.number(state, hash);
    }

    /** Tells whether the handle stands for all the states that pass the domain's goal test. */
    public boolean isAnyGoal(long handle) {
        return onlyGoal == null && handle >= 0 && (int) handle == 0;
    }

    /** Tells whether the handle is that of the domain's goal, and not of some other state that a query aims at. */
    boolean isOwnGoal(long handle) {
        return handle == onlyGoalHandle
                || (onlyGoal == null ? isAnyGoal(handle) : state(handle).equals(onlyGoal));
    }

    /** Returns the state of a handle that is not {@linkplain #isAnyGoal that of any goal}. */
    public S state(long handle) {
        if (handle < 0) {
            return requireNonNull(path).state(handle);
        }
        long search = handle & (-1L << Integer.SIZE);
        Registry<S> registry = search == base ? current : lasting;
        if ((search != base && search != 0) || (int) handle >= registry.size() || isAnyGoal(handle)) {
            throw new IllegalArgumentException(
                    isAnyGoal(handle) ? "the goal is a test, not one state" : handle + " is no state's handle now");
        }
        return registry.state((int) handle);
    }

    /** Returns a path's states. Where the goal is a test, the last is the one that passed it, unless the start did. */
    public List<S> states(Route route) {
        var states = new ArrayList<S>();
        for (long handle : route.states()) {
            if (!isAnyGoal(handle)) {
                states.add(state(handle));
            } else if (!states.isEmpty()) {
                states.add(cheapestGoal(states.get(states.size() - 1)));
            }
        }
        return states;
    }

    private S cheapestGoal(S parent) {
        var last = new Moves<S>();
        last.list(domain, parent, 0);
        int best = -1;
        for (int at = 0; at < last.size(); at++) {
            best = domain.isGoal(last.child(at)) && (best < 0 || last.cost(at) < last.cost(best)) ? at : best;
        }
        if (best < 0) {
            throw new IllegalArgumentException("no move leads from " + domain.format(parent) + " to a goal");
        }
        return last.child(best);
    }

    @Override
    public long firstArc(long state) {
        if (++expansions == nextSample) {
            sample(state);
        }
        if (state < 0) {
            return requireNonNull(path).expand(state);
        }
        if (isAnyGoal(state)) {
            return NO_ARC;
        }
        S value = state(state);
        int hash = (int) state < WATCHED ? value.hashCode() : 0;
        listed = NO_STATE;
        long arcs = moves.list(domain, value, 0);
        listed = state;
        current.touch(moves.hashes, moves.size());
        if ((int) state < WATCHED && hash != value.hashCode()) {
            throw new IllegalArgumentException("successors changed the state that it was given, to "
                    + Fields.quote(domain.format(value)) + "; change a copy instead");
        }
        return arcs;
    }

    private void sample(long state) {
        long stride = FIRST_STRIDE + expansions / 64;
        sampledBytes += isAnyGoal(state) ? 0 : stride * Parts.bytes(state(state));
        nextSample = expansions + stride;
    }

    @Override
    public long nextArc(long arc) {
        return Moves.next(arc);
    }

    @Override
    public long target(long state, long arc) {
        if (state >= 0) {
            return intern(movesOf(state).child((int) arc), moves.hashes[(int) arc]);
        }
        RecordPath<S> path = requireNonNull(this.path);
        S child = path.moves.child((int) arc);
        if (onlyGoal == null && domain.isGoal(child)) {
            return base;
        }
        int hash = path.moves.hashes[(int) arc];
        return hash == goalHash && !isAnyGoal(goal) && child.equals(state(goal))
                ? goal
                : path.child(state, (int) arc, hash);
    }

    @Override
    public long cost(long state, long arc) {
        return movesOf(state).cost((int) arc);
    }

    private Moves<S> movesOf(long state) {
        if (state < 0) {
            return requireNonNull(path).moves;
        }
        if (state != listed) {
            firstArc(state);
        }
        return moves;
    }

    @Override
    public long unit() {
        return domain.unit();
    }

    @Override
    public Optional<Space> reversed() {
        return onlyGoal != null && domain.isSymmetric() ? Optional.of(this) : Optional.empty();
    }

    /** Returns the domain's estimates, which results call {@code estimate}. */
    @Override
    public Heuristic heuristic() {
        return new DomainEstimate();
    }

    @Override
    public String format(long state) {
        return isAnyGoal(state) ? ANY_GOAL : domain.format(state(state));
    }

    @Override
    public List<String> describe(Route route) {
        return route.moves() == 0
                ? WideSpace.super.describe(route)
                : states(route).stream().map(domain::format).toList();
    }

    @Override
    public long parse(String text) {
        return onlyGoal == null && text.equals(ANY_GOAL) ? base : intern(domain.parse(text));
    }

    @Override
    public Query open(Query query) {
        current = newRegistry(codec);
        base = ++searches << Integer.SIZE;
        goal = copy(query.goal());
        onlyGoalHandle = onlyGoal != null && state(goal).equals(onlyGoal) ? goal : NO_STATE;
        goalHash = isAnyGoal(goal) ? 0 : Registry.hash(state(goal));
        expansions = 0;
        sampledBytes = 0;
        sample(query.start());
        return new Query(copy(query.start()), goal);
    }

    /** Returns the open search's own handle for any other. */
    private long copy(long handle) {
        return isAnyGoal(handle) ? base : base | current.number(state(handle));
    }

    @Override
    public long[] keep(long[] states) {
        return Arrays.stream(states)
                .map(handle -> isAnyGoal(handle) ? 0 : lasting.number(state(handle)))
                .toArray();
    }

    @Override
    public long bytes() {
        long bytesPerState = sampledBytes / nextSample;
        long onPath = path == null
                ? 0
                : path.moves.peak() * (2L * Long.BYTES + bytesPerState)
                        + (long) path.longest() * RecordPath.BYTES_PER_STEP;
        return current.bytes(bytesPerState) + onPath;
    }

    @Override
    public void close() {
        current = lasting;
        base = 0;
        pathExpansions = path == null ? pathExpansions : path.expansions();
        path = null;
    }

    @Override
    public long beginPath(long state) {
        if (state == goal) {
            return goal;
        }
        S root = state(state);
        if (path == null) {
            // A path is not watched for changed states, so its first root is expanded once outside it.
            firstArc(state);
            path = new RecordPath<>(domain, pathExpansions);
        }
        return path.begin(root);
    }

    @Override
    public long[] settle(long[] path) {
        return Arrays.stream(path).map(this::copy).toArray();
    }
}
