package org.fringelab.search;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A decimal factor on costs, such as a weight. It multiplies in whole numbers, since in floating point 1.4 × 45 would round
 * down to 62.
 */
public final class CostFactor {
    /** The products below this can be {@linkplain #undo undone}. */
    public static final long INVERTIBLE = 1L << 44;

    private static final BigDecimal TWO_TO_63 = BigDecimal.valueOf(2).pow(63);

    private final long whole;

    // The rest of the factor, and its inverse, in 2^-63ths.
    private final long fraction;
    private final long inverse;

    private final long greatestCost;

    /** Takes the factor as its shortest decimal spells it. It must be at least 1. */
    public CostFactor(double factor) {
        BigDecimal exact = BigDecimal.valueOf(factor);
        whole = exact.longValue();
        fraction = exact.subtract(BigDecimal.valueOf(whole))
                .multiply(TWO_TO_63)
                .setScale(0, RoundingMode.CEILING)
                .longValueExact();
        inverse = TWO_TO_63
                .divide(exact, 0, RoundingMode.CEILING)
                .subtract(BigDecimal.ONE)
                .longValueExact();
        greatestCost = (long) (4.0 * Space.MAX_COST / factor);
    }

    /** Returns factor × cost, rounded down. It stops rising where that is far beyond any path's cost. */
    public long times(long cost) {
        long held = cost;
        if (held > greatestCost) {
            held = greatestCost;
        }
        return whole * held + Math.multiplyHigh(2 * held, fraction);
    }

    /** Returns the one cost that gives this product. */
    public long undo(long product) {
        // The cost is product / factor, rounded up. The inverse is a little short, so that this never rounds a whole
        // quotient up.
        return Math.multiplyHigh(2 * product, inverse) + Long.signum(product);
    }
}
