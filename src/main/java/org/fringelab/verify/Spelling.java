package org.fringelab.verify;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.fringelab.search.Space;

/** Costs and states as messages show them. */
public final class Spelling {
    private Spelling() {}

    /** Spells a cost as users see it, with enough digits to tell it from one a unit away. */
    public static String cost(Space space, long units) {
        int digits = Long.toString(space.unit()).length();
        return BigDecimal.valueOf(units)
                .divide(BigDecimal.valueOf(space.unit()), digits, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Spells a state from a faulty path, which the space may be unable to. */
    static String state(Space space, long state) {
        try {
            return space.format(state);
        } catch (IndexOutOfBoundsException | IllegalArgumentException notAState) {
            return "state " + state;
        }
    }
}
