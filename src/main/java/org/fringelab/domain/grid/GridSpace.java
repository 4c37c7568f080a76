package org.fringelab.domain.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.fringelab.domain.grid.Terrain.Medium;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Sieve;
import org.jspecify.annotations.Nullable;

/**
 * A map under rules of movement. Every arc goes both ways at one cost. Get a cell's state from {@link #state}; a blocked
 * cell is a state with no arcs.
 *
 * <p>An arc cursor is the bit mask of the cell's remaining legal moves.
 */
public class GridSpace implements Space, Sieve.Owner {
    private static final int MOST_MOVES = 32;

    private final GridMap map;
    private final Movement movement;
    private final Layout layout;

    /** For each move, its length above what it adds to the state, so that one read serves both. */
    private final long[] steps = new long[MOST_MOVES];

    private final long maxArcCost;

    // Each cell's legal moves: in a byte up to connectivity 8, and in an int above it.
    private final byte[] masks;
    private final int @Nullable [] wideMasks;

    private final @Nullable TerrainCosts terrain;

    /** Uses the rules of the Moving AI benchmarks, {@link Movement#EIGHT}. */
    public GridSpace(GridMap map) {
        this(map, Movement.EIGHT);
    }

    /**
     * Finds every cell's legal moves, in time linear in the map's size.
     *
     * @throws InputException if the map has a letter or digit to which the movement's terrain gives no cost
     */
    public GridSpace(GridMap map, Movement movement) {
        this(map, movement, true);
    }

    /** Returns the straight steps between the cells that are passable under any terrain, each at cost 1. */
    static GridSpace connections(GridMap map) {
        return new GridSpace(map, Movement.FOUR, false);
    }

    private GridSpace(GridMap map, Movement movement, boolean costsMatter) {
        if (costsMatter) {
            movement.terrain().requirePricesFor(map);
        }
        this.map = map;
        this.movement = movement;
        layout = Layout.of(map.width(), map.height());
        terrain = movement.terrain().prices().isEmpty() ? null : new TerrainCosts(map, movement, layout);
        List<Move> moves = Move.of(movement.connectivity());
        long longest = 0;
        for (int move = 0; move < moves.size(); move++) {
            steps[move] = (moves.get(move).length(movement) << Integer.SIZE)
                    | Integer.toUnsignedLong(layout.offset(moves.get(move)));
            longest = Math.max(longest, length(move));
        }
        maxArcCost = longest * (terrain == null ? 1 : terrain.greatestFactor());
        if (maxArcCost > MAX_COST / layout.size()) {
            throw new InputException(
                    "on a map of " + map.width() + " by " + map.height()
                            + ", these costs are too fine or too large to add up exactly; give terrain and diagonal fewer digits");
        }
        boolean wide = moves.size() > Byte.SIZE;
        masks = new byte[wide ? 0 : layout.size()];
        wideMasks = wide ? new int[layout.size()] : null;
        findLegalMoves();
    }

    private void findLegalMoves() {
        var ground = new LegalMoves(map, movement, Medium.GROUND);
        var water = map.has('W') ? new LegalMoves(map, movement, Medium.WATER) : null;
        int[] row = new int[map.width()];
        for (int y = 0; y < map.height(); y++) {
            Arrays.fill(row, 0);
            ground.addNextRow(row);
            if (water != null) {
                water.addNextRow(row);
            }
            store(row, layout.state(0, y));
        }
    }

    private void store(int[] row, int first) {
        if (wideMasks != null) {
            System.arraycopy(row, 0, wideMasks, first, row.length);
            return;
        }
        for (int x = 0; x < row.length; x++) {
            masks[first + x] = (byte) row[x];
        }
    }

    @Override
    public long firstArc(long state) {
        return legalMoves(state);
    }

    private long legalMoves(long state) {
        return wideMasks == null ? masks[(int) state] & 0xFFL : wideMasks[(int) state] & 0xFFFF_FFFFL;
    }

    @Override
    public long firstOnwardArc(long state, long arrival) {
        return legalMoves(state) & ~(1L << Move.opposite(Long.numberOfTrailingZeros(arrival)));
    }

    @Override
    public long nextArc(long arc) {
        return arc & (arc - 1);
    }

    @Override
    public long target(long state, long arc) {
        return state + (int) steps[Long.numberOfTrailingZeros(arc)];
    }

    @Override
    public long cost(long state, long arc) {
        int move = Long.numberOfTrailingZeros(arc);
        return terrain == null ? length(move) : length(move) * terrain.factor((int) state, move);
    }

    private long length(int move) {
        return steps[move] >> Integer.SIZE;
    }

    /** Serves the node table. It is not API. */
    @Override
    public Sieve sieve() {
        int[] offsets = new int[movement.connectivity()];
        long[] leastCosts = new long[offsets.length];
        for (int move = 0; move < offsets.length; move++) {
            offsets[move] = (int) steps[move];
            leastCosts[move] = length(move) * leastFactor();
        }
        return new Sieve(offsets, leastCosts);
    }

    @Override
    public long unit() {
        return movement.straightUnits() * (terrain == null ? 1 : terrain.unitFactor());
    }

    @Override
    public int size() {
        return layout.size();
    }

    @Override
    public long minArcCost() {
        return movement.straightUnits() * leastFactor();
    }

    @Override
    public long maxArcCost() {
        return maxArcCost;
    }

    @Override
    public Optional<Space> reversed() {
        return Optional.of(this);
    }

    /** Returns the best of Manhattan, octile, Euclidean and Chebyshev distance that does not overestimate. */
    @Override
    public Heuristic heuristic() {
        return GridHeuristic.defaultFor(movement);
    }

    @Override
    public String format(long state) {
        return x(state) + "," + y(state);
    }

    /** Returns the map. */
    public GridMap map() {
        return map;
    }

    /** Returns the rules. */
    public Movement movement() {
        return movement;
    }

    /**
     * Returns a cell's state, which is the same under every movement.
     *
     * @throws InputException if the cell is off the map
     */
    public long state(int x, int y) {
        if (!map.contains(x, y)) {
            throw new InputException(
                    x + "," + y + " is off the map, which is " + map.width() + " wide and " + map.height() + " high");
        }
        return layout.state(x, y);
    }

    /**
     * Returns the state of a cell written as {@code x,y}.
     *
     * @throws InputException if that is no cell of the map
     */
    public long parse(String cell) {
        int comma = cell.indexOf(',');
        try {
            return state(
                    Integer.parseInt(cell.substring(0, Math.max(0, comma)).strip()),
                    Integer.parseInt(cell.substring(comma + 1).strip()));
        } catch (NumberFormatException e) {
            throw new InputException("a cell is written x,y, as in 3,7, not " + Fields.quote(cell));
        }
    }

    /** Returns a state's column. */
    public int x(long state) {
        return layout.x(state);
    }

    /** Returns a state's row. */
    public int y(long state) {
        return layout.y(state);
    }

    /** Tells whether the state is a cell that can be stood on. */
    public boolean passable(long state) {
        return map.contains(x(state), y(state)) && movement.terrain().passable(map.terrain(x(state), y(state)));
    }

    Layout layout() {
        return layout;
    }

    /** Returns the factor on a move's length over the cheapest terrain of this map. */
    long leastFactor() {
        return terrain == null ? 1 : terrain.leastFactor();
    }
}
