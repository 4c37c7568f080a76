package org.fringelab.domain.tiles;

import java.util.Locale;

/** What it costs to move tile t. Every cost is exact: the unit is the least that makes them all whole. */
public enum TileCosts {
    /** 1. */
    UNIT,
    /** t. */
    HEAVY,
    /** 1/t. */
    INVERSE,
    /** 1 + 1/(1 + t). */
    NEAR_UNIT;

    /** By n, the least common multiple of 1 to n. Each search asks for its unit, so that is not computed then. */
    private static final long[] MULTIPLES = new long[TilePuzzle.LARGEST_SIDE * TilePuzzle.LARGEST_SIDE + 1];

    static {
        MULTIPLES[1] = 1;
        for (int n = 2; n < MULTIPLES.length; n++) {
            do {
                MULTIPLES[n] += MULTIPLES[n - 1];
            } while (MULTIPLES[n] % n != 0);
        }
    }

    /** Returns how many units make a cost of 1 on a board of this many cells. */
    long unit(int cells) {
        return MULTIPLES[this == INVERSE ? cells - 1 : this == NEAR_UNIT ? cells : 1];
    }

    /** Returns each tile's cost in units, and 0 for the blank. */
    long[] byTile(int cells) {
        long unit = unit(cells);
        long[] costs = new long[cells];
        for (int tile = 1; tile < cells; tile++) {
            costs[tile] = switch (this) {
                case UNIT -> 1;
                case HEAVY -> tile;
                case INVERSE -> unit / tile;
                case NEAR_UNIT -> unit + unit / (1 + tile);
            };
        }
        return costs;
    }

    /** Returns the name that configs use, such as {@code near-unit}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
