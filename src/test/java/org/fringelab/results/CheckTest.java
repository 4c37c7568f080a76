package org.fringelab.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalLong;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # status,    cost,     optimum,  bound,    complete, walked,      rounded
            SOLVED,      10,       10,       1,        true,     ok,          ok
            SOLVED,      11,       10,       1,        true,     suboptimal,  suboptimal
            SOLVED,      1000001,  1000000,  1,        true,     suboptimal,  ok
            SOLVED,      115,      100,      1.15,     true,     ok,          ok
            SOLVED,      116,      100,      1.15,     true,     suboptimal,  suboptimal
            SOLVED,      1,        0,        5,        true,     suboptimal,  suboptimal
            SOLVED,      1,        0,        Infinity, true,     ok,          ok
            SOLVED,      10,       NaN,      Infinity, true,     ok,          unchecked
            SOLVED,      10,       NaN,      1,        true,     unchecked,   unchecked
            SOLVED,      9,        10,       1,        true,     unchecked,   invalid_path
            SOLVED,      9,        Infinity, 1,        true,     unchecked,   invalid_path
            UNREACHABLE, Infinity, Infinity, 1,        true,     ok,          ok
            UNREACHABLE, Infinity, 10,       1,        false,    missed_path, missed_path
            UNREACHABLE, Infinity, NaN,      1,        true,     unchecked,   unchecked
            GAVE_UP,     Infinity, 10,       1,        false,    unchecked,   unchecked
            GAVE_UP,     Infinity, 10,       1,        true,     missed_path, missed_path
            NODE_LIMIT,  20,       10,       1,        true,     unchecked,   unchecked
            """)
    void theVerdictFollowsThePromise(
            Status status, double cost, double optimum, double bound, boolean complete, String walked, String rounded) {
        var promise = new Promise(bound, complete);
        OptionalLong least = Double.isNaN(optimum) ? OptionalLong.empty() : OptionalLong.of(units(optimum));
        assertThat(Check.of(status, units(cost), least, promise)).hasToString(walked);
        assertThat(Check.of(status, cost, optimum, promise)).hasToString(walked);
        assertThat(Check.ofRounded(status, cost, optimum, promise)).hasToString(rounded);
    }

    @Test
    void costsBeyondADoublesDigitsAreToldApart() {
        assertThat(Check.of(Status.SOLVED, (1L << 55) + 1, OptionalLong.of(1L << 55), new Promise(1, true)))
                .isEqualTo(Check.SUBOPTIMAL);
    }

    @Test
    void noPathDiffersFromEveryCostButItself() {
        assertThat(Check.differ(Double.POSITIVE_INFINITY, 5)).isTrue();
        assertThat(Check.differ(5, Double.POSITIVE_INFINITY)).isTrue();
        assertThat(Check.differ(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY))
                .isFalse();
    }

    private static long units(double cost) {
        return Math.min(Space.INFINITY, (long) cost);
    }
}
