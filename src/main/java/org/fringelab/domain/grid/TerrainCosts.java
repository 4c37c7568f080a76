package org.fringelab.domain.grid;

import java.math.BigDecimal;
import java.util.List;

/** Prices a move by the terrain under it: each cell counts for the share of the move's length that lies in it. */
final class TerrainCosts {
    private final byte[] cells;
    private final int[] prices = new int[128];

    /** For each move, the offsets of the cells under its equal parts. */
    private final int[][] parts;

    private final int partsPerMove;
    private final int denominator;
    private int cheapest = Integer.MAX_VALUE;
    private int dearest;

    TerrainCosts(GridMap map, Movement movement, Layout layout) {
        Terrain terrain = movement.terrain();
        // Prices are held in the coarsest power of ten that makes them all whole.
        int decimals =
                terrain.prices().values().stream().mapToInt(BigDecimal::scale).reduce(0, Math::max);
        denominator = BigDecimal.TEN.pow(decimals).intValue();
        for (char each = 0; each < prices.length; each++) {
            if (map.has(each) && terrain.passable(each)) {
                BigDecimal price = terrain.prices().getOrDefault(each, BigDecimal.ONE);
                prices[each] = price.movePointRight(decimals).intValueExact();
                cheapest = Math.min(cheapest, prices[each]);
                dearest = Math.max(dearest, prices[each]);
            }
        }
        cheapest = Math.min(cheapest, dearest);
        cells = new byte[layout.size()];
        for (int y = 0; y < map.height(); y++) {
            System.arraycopy(map.cells(y), 0, cells, layout.state(0, y), map.width());
        }
        List<Move> moves = Move.of(movement.connectivity());
        partsPerMove = moves.size() <= 8 ? 2 : moves.size() <= 16 ? 4 : Move.PARTS;
        parts = new int[moves.size()][partsPerMove];
        for (int move = 0; move < parts.length; move++) {
            for (int part = 0; part < partsPerMove; part++) {
                parts[move][part] = layout.offset(moves.get(move).cellOfPart(part * Move.PARTS / partsPerMove));
            }
        }
    }

    /** Returns the factor on the move's length. */
    long factor(int state, int move) {
        long sum = 0;
        for (int offset : parts[move]) {
            sum += prices[cells[state + offset]];
        }
        return sum;
    }

    /** Returns the factor of a move over terrain that costs 1. */
    long unitFactor() {
        return (long) partsPerMove * denominator;
    }

    long leastFactor() {
        return (long) partsPerMove * cheapest;
    }

    long greatestFactor() {
        return (long) partsPerMove * dearest;
    }
}
