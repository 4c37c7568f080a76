package org.fringelab.domain.grid;

import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.List;
import java.util.Optional;
import org.fringelab.domain.grid.Terrain.Medium;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Frontier;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;

/**
 * Online jump point search (Harabor and Grastien) with block scanning: A* over the cells where a shortest path may have
 * to turn round a corner. A diagonal jump does not stop where a straight one branches off; the branch's end becomes a
 * child at once.
 *
 * <p>It returns a least-cost path with every cell on it. It needs connectivity 8, no corner cutting, no terrain prices,
 * and a diagonal strictly between 1 and 2.
 */
public record JumpPointSearch() implements Strategy {
    @Override
    public Optional<String> objection(Space space) {
        if (space instanceof GridSpace grid) {
            Movement rules = grid.movement();
            if (rules.connectivity() == 8
                    && !rules.cornerCutting()
                    && rules.terrain().prices().isEmpty()
                    && rules.diagonalUnits() % rules.straightUnits() != 0) {
                return Optional.empty();
            }
        }
        return Optional.of("jump point search needs a grid with connectivity 8, no corner cutting, no terrain costs,"
                + " and a diagonal strictly between 1 and 2");
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Jumper((GridSpace) space, h);
    }

    /** Headings are numbered as {@link Move}s are: 0 to 3 straight, and 4 + d the diagonal between d and d + 1. */
    private static final class Jumper implements Solver {
        /** Few jumps raise f by more than twice this many steps, which sizes the bucket queue. */
        private static final int USUAL_JUMP = 64;

        private final GridSpace grid;
        private final Layout layout;
        private final Estimator h;
        private final NodeTable nodes;
        private final OpenList open;
        private final Move[] moves = Move.of(8).toArray(Move[]::new);
        private final int[] offsets = new int[8];
        private final long straight;
        private final long diagonal;
        private final JumpLanes[] ground = new JumpLanes[4];
        private final JumpLanes[] water = new JumpLanes[4];
        private JumpLanes[] lanes = ground;
        private long laneBytes;

        Jumper(GridSpace grid, Estimator h) {
            this.grid = grid;
            this.h = h;
            layout = grid.layout();
            nodes = new NodeTable(grid);
            open = OpenList.buckets(grid, Ties.NEWEST, USUAL_JUMP * grid.unit());
            straight = grid.movement().straightUnits();
            diagonal = grid.movement().diagonalUnits();
            for (int d = 0; d < 8; d++) {
                offsets[d] = layout.offset(moves[d]);
            }
            for (int d = 0; d < 4; d++) {
                ground[d] = new JumpLanes(grid, Medium.GROUND, moves[d]);
                water[d] = grid.map().has('W') ? new JumpLanes(grid, Medium.WATER, moves[d]) : ground[d];
                laneBytes += ground[d].bytes() * (water[d] == ground[d] ? 1 : 2);
            }
        }

        @Override
        public Optional<Route> solve(Search search) {
            int start = nodes.start(search.start());
            long goal = search.goal();
            lanes = grid.passable(start) && grid.map().terrain(grid.x(start), grid.y(start)) == 'W' ? water : ground;
            for (int d = 0; d < 4; d++) {
                lanes[d].aimAt(grid.passable(goal) ? lanes[d].position(grid.x(goal), grid.y(goal)) : 0);
            }
            open.clear();
            open.push(start, h.estimate(start, goal), 0);
            for (int node = open.pop(nodes); node != NONE; node = open.pop(nodes)) {
                search.visit();
                if (node == goal) {
                    return Optional.of(fillIn(nodes.route(node)));
                }
                expand(search, node, node == start);
            }
            return Optional.empty();
        }

        private void expand(Search search, int node, boolean isStart) {
            long g = nodes.g(node);
            search.expand(node, g);
            nodes.close(node);
            int x = layout.x(node);
            int y = layout.y(node);
            int headings = (int) grid.firstArc(node) & (isStart ? -1 : canonicalHeadings(node, x, y));
            for (; headings != 0; headings &= headings - 1) {
                int d = Integer.numberOfTrailingZeros(headings);
                if (d < 4) {
                    jumpStraight(search, node, node, g, d, lanes[d], lanes[d].position(x, y));
                } else {
                    jumpDiagonally(search, node, g, d, x, y);
                }
            }
        }

        /** Returns the heading of arrival, and the turns round a corner just passed on either side. */
        private int canonicalHeadings(int node, int x, int y) {
            int parent = nodes.parent(node);
            int dx = x - layout.x(parent);
            int dy = y - layout.y(parent);
            int ahead = Math.abs(dx) > Math.abs(dy) ? 1 | (dx >>> 31) << 1 : (-dy >>> 31) << 1;
            int right = (ahead + 1) & 3;
            int left = (ahead + 3) & 3;
            int wallsBehind = ~(int) grid.firstArc(node - offsets[ahead]);
            return 1 << ahead
                    | (wallsBehind >> right & 1) * (1 << right | 16 << ahead)
                    | (wallsBehind >> left & 1) * (1 << left | 16 << left);
        }

        private void jumpDiagonally(Search search, int parent, long parentCost, int d, int x, int y) {
            int first = d & 3;
            int second = (d + 1) & 3;
            JumpLanes firstLanes = lanes[first];
            JumpLanes secondLanes = lanes[second];
            int firstPosition = firstLanes.position(x, y);
            int secondPosition = secondLanes.position(x, y);
            int firstStep = firstLanes.offset(moves[d]);
            int secondStep = secondLanes.offset(moves[d]);
            int cell = parent;
            long g = parentCost;
            do {
                cell += offsets[d];
                g += diagonal;
                firstPosition += firstStep;
                secondPosition += secondStep;
                if (cell == search.goal()) {
                    reach(search, parent, cell, g);
                    return;
                }
                jumpStraight(search, parent, cell, g, first, firstLanes, firstPosition);
                jumpStraight(search, parent, cell, g, second, secondLanes, secondPosition);
            } while ((grid.firstArc(cell) >> d & 1) != 0);
        }

        private void jumpStraight(Search search, int parent, int cell, long g, int d, JumpLanes along, int position) {
            int steps = along.stepsToJumpPoint(position);
            if (steps != 0) {
                reach(search, parent, cell + steps * offsets[d], g + steps * straight);
            }
        }

        private void reach(Search search, int parent, int child, long g) {
            search.generate();
            if (nodes.improve(child, g, parent)) {
                long f = g + h.estimate(child, search.goal());
                open.push(child, f, g);
                search.reach(parent, child, g, f);
            }
        }

        /**
         * Adds the cells between jump points: diagonal steps first, then straight ones. It sums the cost anew, since under
         * an inflated heuristic a jump point may have become cheaper after its child was reached.
         */
        private Route fillIn(Route jumps) {
            long[] corners = jumps.states();
            int length = 1;
            for (int i = 1; i < corners.length; i++) {
                length += Math.max(Math.abs(dx(corners, i)), Math.abs(dy(corners, i)));
            }
            long[] cells = new long[length];
            cells[0] = corners[0];
            int at = 0;
            long cost = 0;
            for (int i = 1; i < corners.length; i++) {
                int dx = dx(corners, i);
                int dy = dy(corners, i);
                int diagonals = Math.min(Math.abs(dx), Math.abs(dy));
                int straights = Math.max(Math.abs(dx), Math.abs(dy)) - diagonals;
                int across = Integer.signum(dx);
                int down = Integer.signum(dy) * layout.stride();
                at = walk(cells, at, across + down, diagonals);
                at = walk(cells, at, Math.abs(dx) > Math.abs(dy) ? across : down, straights);
                cost += diagonals * diagonal + straights * straight;
            }
            return new Route(cost, cells);
        }

        private static int walk(long[] cells, int from, int offset, int steps) {
            long cell = cells[from];
            for (int at = from + 1; at <= from + steps; at++) {
                cell += offset;
                cells[at] = cell;
            }
            return from + steps;
        }

        private int dx(long[] corners, int i) {
            return layout.x(corners[i]) - layout.x(corners[i - 1]);
        }

        private int dy(long[] corners, int i) {
            return layout.y(corners[i]) - layout.y(corners[i - 1]);
        }

        @Override
        public List<Frontier> frontier(int most) {
            return List.of(open.frontier("open", nodes, most));
        }

        @Override
        public Footprint footprint() {
            return nodes.footprint().plusBytes(open.bytes() + laneBytes);
        }
    }
}
