package org.fringelab.report.picture;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;

/**
 * Numbers the states of one search from 0, as they are met. A wide space's states are known by their text, since its
 * handles end with the search, and a depth-first search has many for one state.
 */
final class StateNumbers {
    private final Space space;
    private final Long2IntOpenHashMap byState = new Long2IntOpenHashMap();
    private final LongArrayList states = new LongArrayList();
    private final Map<String, Integer> byName = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    StateNumbers(Space space) {
        this.space = space;
        byState.defaultReturnValue(TraceStep.NONE);
    }

    /** Returns the number of a state, or of a handle that can be spelt now. */
    int number(long state) {
        if (space instanceof WideSpace) {
            return byName.computeIfAbsent(space.format(state), name -> {
                names.add(name);
                return names.size() - 1;
            });
        }
        int number = byState.putIfAbsent(state, states.size());
        if (number != TraceStep.NONE) {
            return number;
        }
        states.add(space.size() > 0 ? Objects.checkIndex(state, space.size()) : state);
        return states.size() - 1;
    }

    /** Returns the state as the space knows it once the search is over. */
    long state(int number) {
        return space instanceof WideSpace wide ? wide.parse(names.get(number)) : states.getLong(number);
    }

    String name(int number) {
        return space instanceof WideSpace ? names.get(number) : space.format(states.getLong(number));
    }
}
