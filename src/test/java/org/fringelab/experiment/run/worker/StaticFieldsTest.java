package org.fringelab.experiment.run.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StaticFieldsTest {
    enum Mood {
        CALM;

        @SuppressWarnings("ImmutableEnumChecker")
        long hidden;
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Box(long[] cells) {}

    static final class Holder {
        static final int[] STEPS = {1, -1};
        static final Map<String, Box> BOXES = new HashMap<>(Map.of("a", new Box(new long[3])));
        static final Mood MOOD = Mood.CALM;
        static long last;
    }

    static final class Closed {
        static final ThreadLocal<long[]> TABLE = new ThreadLocal<>();
    }

    static final class Large {
        static final byte[] TABLE = new byte[1 << 20];
    }

    @Test
    void constantsAreTheSameAndAChangeAtAnyDepthIsSeen() {
        assertThat(survives(Holder.class, () -> {})).isTrue();
        assertThat(survives(Holder.class, () -> Holder.last++)).isFalse();
        assertThat(survives(Holder.class, () -> Holder.STEPS[1]++)).isFalse();
        assertThat(survives(Holder.class, () -> Holder.BOXES.get("a").cells()[2]++))
                .isFalse();
        assertThat(survives(Holder.class, () -> Holder.BOXES.put("b", null))).isFalse();
        assertThat(survives(Holder.class, () -> Holder.MOOD.hidden++)).isFalse();
    }

    @Test
    void whatCannotBeReadToItsEndIsNeverTakenForUnchanged() {
        assertThat(survives(Closed.class, () -> Closed.TABLE.set(new long[1]))).isFalse();
        assertThat(survives(Large.class, () -> Large.TABLE[Large.TABLE.length - 1]++))
                .isFalse();
    }

    private static boolean survives(Class<?> type, Runnable change) {
        var before = new StaticFields(List.of(type));
        change.run();
        return before.provablySame(new StaticFields(List.of(type)));
    }
}
