package org.fringelab.verify;

import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.Movement;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;

/** A textbook A* with one fault, or with none if that is null. */
record FaultyAStar(Fault fault) implements Strategy {
    private static final AtomicLong SOLVERS = new AtomicLong();

    private record Node(long state, long g, long f, long order, Node parent) {}

    @Override
    public double bound() {
        return fault == Fault.WEIGHT_ABOVE_THE_BOUND ? 1.2 : 1;
    }

    @Override
    public Optional<String> objection(Space space) {
        boolean gridsOnly = fault != null && fault.name().matches("(GRIDS_ONLY|MAP_READ).*");
        return gridsOnly && !(space instanceof GridSpace) ? Optional.of("it needs a grid") : Optional.empty();
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Run(space instanceof GridSpace grid ? misread(grid) : space, h);
    }

    private GridSpace misread(GridSpace grid) {
        Movement rules = grid.movement();
        if (fault == Fault.CORNER_RULE_IGNORED) {
            return new GridSpace(
                    grid.map(), new Movement(rules.connectivity(), rules.diagonal(), true, rules.terrain()));
        }
        if (fault == Fault.TREE_TAKEN_FOR_GROUND && rules.terrain().prices().isEmpty()) {
            return new GridSpace(
                    GridMap.of(grid.map().toString().replace('T', '.').lines().toList()), rules);
        }
        return fault == Fault.MAP_READ_WITH_EXPANSIONS_UNREPORTED ? new GridSpace(grid.map(), rules) : grid;
    }

    private final class Run implements Solver {
        private final Space space;
        private final Estimator h;
        private final Map<Long, Node> best = new HashMap<>();
        private final Map<Long, Node> closed = new HashMap<>();
        private final long tieSign =
                fault == Fault.TIES_DEPEND_ON_A_GLOBAL && SOLVERS.incrementAndGet() % 2 == 0 ? 1 : -1;
        private final PriorityQueue<Node> open =
                new PriorityQueue<>(Comparator.comparingLong(Node::f).thenComparingLong(node -> tieSign * node.order));
        private long pushed;
        private long taken;
        private Long lastStart;

        Run(Space space, Estimator h) {
            this.space = space;
            this.h = h;
        }

        @Override
        public Optional<Route> solve(Search search) {
            if (fault != Fault.TABLE_KEPT_BETWEEN_QUERIES) {
                best.clear();
            }
            if (fault != Fault.OPEN_LIST_KEPT_AFTER_A_LIMIT) {
                open.clear();
            }
            closed.clear();
            taken = 0;
            if (fault == Fault.OWN_COUNTER_NOT_RESET) {
                search.count("pushes", pushed);
            }
            if (fault == Fault.HANDLE_KEPT_BETWEEN_QUERIES && lastStart != null) {
                space.format(lastStart);
            }
            lastStart = search.start();
            try {
                Optional<Route> route = run(search, goal(search));
                open.clear();
                return route.isEmpty() && fault == Fault.GIVES_UP_THOUGH_COMPLETE ? search.giveUp() : route;
            } catch (Error limit) {
                if (fault == Fault.LIMIT_PASSED_OFF_AS_NO_PATH) {
                    return Optional.empty();
                }
                throw limit;
            }
        }

        private long goal(Search search) {
            long goal = search.goal();
            if (fault == Fault.X_AND_Y_SWAPPED
                    && space instanceof GridSpace grid
                    && grid.map().contains(grid.y(goal), grid.x(goal))) {
                long swapped = grid.state(grid.y(goal), grid.x(goal));
                return new Oracle(new GridSpace(grid.map(), grid.movement()))
                                .route(search.start(), swapped)
                                .isPresent()
                        ? swapped
                        : goal;
            }
            return goal;
        }

        private Optional<Route> run(Search search, long goal) {
            if (fault == Fault.START_IS_NEVER_THE_GOAL && search.start() == goal) {
                return Optional.empty();
            }
            push(search.start(), 0, null, goal);
            while (fault == Fault.EMPTY_OPEN_LIST_THROWS || !open.isEmpty()) {
                Node node = open.remove();
                if (node.g > best.get(key(node.state)).g) {
                    continue;
                }
                search.visit();
                if (node.state == goal) {
                    return Optional.of(route(node));
                }
                boolean unreported =
                        taken++ % 16 > 0 && fault != null && fault.name().endsWith("UNREPORTED");
                if (!unreported && (fault != Fault.START_NOT_COUNTED || node.parent != null)) {
                    search.expand(node.state, node.g);
                }
                closed.put(node.state, node);
                if (fault == Fault.CIRCLES_AFTER_200_NODES && closed.size() > 200) {
                    open.add(node);
                    continue;
                }
                var seen = new ArrayList<Long>();
                for (long arc = space.firstArc(node.state); arc != NO_ARC; arc = space.nextArc(arc)) {
                    long child = space.target(node.state, arc);
                    long g = node.g + space.cost(node.state, arc);
                    boolean keep =
                            improves(child, g) && !(fault == Fault.PARALLEL_ARCS_COLLAPSE && seen.contains(child));
                    seen.add(child);
                    if (fault == Fault.UPDATE_FROM_F) {
                        h.update(node.state, node.f, arc, child, goal);
                    }
                    search.generate(keep || fault == null || !fault.name().endsWith("KEPT_CHILDREN_COUNTED") ? 1 : 0);
                    if (keep) {
                        push(child, g, node, goal);
                    }
                    if (child == goal && fault == Fault.INCUMBENT_GETS_WORSE && g != best.get(goal).g) {
                        search.improve(route(best.get(goal)));
                        search.improve(route(new Node(goal, g, g, 0, node)));
                    }
                    if (child == goal && keep && fault == Fault.INCUMBENT_IS_NO_PATH) {
                        search.improve(new Route(g, new long[] {search.start(), goal}));
                    }
                    if (child == goal && fault == Fault.GOAL_ACCEPTED_WHEN_GENERATED) {
                        return Optional.of(route(best.get(goal)));
                    }
                }
            }
            return Optional.empty();
        }

        private boolean improves(long child, long g) {
            Node old = best.get(key(child));
            if (old == null) {
                return best.size()
                        < (fault == Fault.TABLE_HOLDS_50_NODES
                                ? 50
                                : fault == Fault.TABLE_HOLDS_100_000_NODES ? 100_000 : Integer.MAX_VALUE);
            }
            if (fault == (closed.containsKey(child) ? Fault.NO_REOPENING : Fault.OPEN_NODE_NOT_IMPROVED)) {
                return false;
            }
            return g < old.g || (g == old.g && fault == Fault.EQUAL_COST_REOPENS);
        }

        private void push(long state, long g, Node parent, long goal) {
            long estimate = h.estimate(state, goal);
            boolean doubled = fault == Fault.WEIGHT_ABOVE_THE_BOUND;
            long f = g + estimate * (fault == Fault.ESTIMATE_IN_THE_WRONG_UNIT ? 100 : doubled ? 2 : 1);
            Node old = best.get(key(state));
            boolean stale = fault == Fault.PARENT_NOT_UPDATED && old != null;
            var node = new Node(
                    state,
                    g,
                    fault == Fault.F_IN_A_FLOAT ? (long) (float) f : f,
                    pushed++,
                    stale ? old.parent : parent);
            best.put(key(state), node);
            open.add(node);
        }

        private long key(long state) {
            return fault == Fault.STATE_CAST_TO_INT
                    ? (int) state
                    : fault == Fault.NODE_NUMBERS_CUT_TO_16_BITS ? (char) state : state;
        }

        private Route route(Node goal) {
            var path = new ArrayDeque<Long>();
            for (Node node = goal; node != null; node = node.parent) {
                boolean straight = !path.isEmpty()
                        && node.parent != null
                        && path.peek() - node.state == node.state - node.parent.state;
                if (!(straight && fault == Fault.ONLY_JUMP_POINTS_RETURNED && space instanceof GridSpace)) {
                    path.push(node.state);
                }
            }
            Objects.checkIndex(fault == Fault.PATH_BUFFER_HOLDS_10_000 ? path.size() : 0, 10_000);
            long cost = fault == Fault.COST_IN_A_FLOAT ? (long) (float) goal.g : goal.g;
            return new Route(cost, path.stream().mapToLong(Long::longValue).toArray());
        }

        @Override
        public Footprint footprint() {
            return new Footprint(best.size(), 100L * best.size());
        }
    }
}
