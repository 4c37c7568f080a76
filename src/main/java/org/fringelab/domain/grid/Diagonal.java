package org.fringelab.domain.grid;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.fringelab.io.Fields;
import org.fringelab.io.Numbers;

/**
 * The cost of a diagonal step, as an exact fraction of a straight one's.
 *
 * @param units a diagonal step
 * @param straightUnits a straight step
 */
public record Diagonal(long units, long straightUnits) implements Serializable {
    /** The square root of 2, to within 1.6e-12. */
    public static final Diagonal SQRT2 = new Diagonal(665_857, 470_832);

    private static final int MOST_DECIMALS = 8;

    /** A grid holds the length of its longest move in 31 bits. */
    private static final long MOST_STRAIGHT_UNITS = 100_000_000;

    /** Refuses a cost outside 1 to 2, or a straight step of more than 100,000,000 units. */
    public Diagonal {
        if (straightUnits > MOST_STRAIGHT_UNITS) {
            throw new IllegalArgumentException(
                    "a straight step may have at most " + MOST_STRAIGHT_UNITS + " units, not " + straightUnits);
        }
        if (straightUnits < 1 || units < straightUnits || units > 2 * straightUnits) {
            throw new IllegalArgumentException("a diagonal must cost from 1 to 2 straight steps");
        }
    }

    /** Reads {@code sqrt2}, or a number from 1 to 2 with at most eight decimals. */
    public static Diagonal parse(String text) {
        if (List.of("sqrt2", "sqrt(2)", "√2").contains(text.toLowerCase(Locale.ROOT))) {
            return SQRT2;
        }
        BigDecimal cost = Fields.decimalOrNull(text);
        int decimals = cost == null ? 0 : cost.stripTrailingZeros().scale();
        if (cost == null || cost.doubleValue() < 1 || cost.doubleValue() > 2 || decimals > MOST_DECIMALS) {
            throw new IllegalArgumentException("diagonal must be sqrt2, or a number from 1 to 2 with at most "
                    + MOST_DECIMALS + " decimals, not " + Fields.quote(text));
        }
        // Six decimals at least, so that Euclidean estimates are as fine as under sqrt2.
        int scale = Math.max(6, decimals);
        return new Diagonal(
                cost.movePointRight(scale).longValueExact(),
                BigDecimal.TEN.pow(scale).longValueExact());
    }

    /** Tells whether this is {@link #SQRT2}. */
    public boolean isSqrt2() {
        return units == SQRT2.units && straightUnits == SQRT2.straightUnits;
    }

    /** Returns the cost as {@link #parse} reads it. */
    @Override
    public String toString() {
        return isSqrt2() ? "sqrt2" : Numbers.exact((double) units / straightUnits);
    }
}
