package org.fringelab.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The counters that a solver names itself. There are few, and their names are literals, so a scan finds one soonest. */
final class OwnCounters {
    private static final int MOST = 100;
    private static final int LONGEST_NAME = 100;

    private String[] names = new String[4];
    private long[] counts = new long[4];
    private int size;

    @SuppressWarnings("ReferenceEquality") // An equal name that is another object takes the slow way.
    void add(String name, long count) {
        for (int at = 0; at < size; at++) {
            if (names[at] == name) {
                counts[at] += count;
                return;
            }
        }
        int at = placeOf(name);
        counts[at] += count;
    }

    private int placeOf(String name) {
        for (int at = 0; at < size; at++) {
            if (names[at].equals(name)) {
                return at;
            }
        }
        if (name.isBlank() || name.length() > LONGEST_NAME || name.indexOf('\n') >= 0 || name.indexOf('\r') >= 0) {
            throw new IllegalArgumentException(
                    "a counter's name must be one line of 1 to " + LONGEST_NAME + " characters");
        }
        if (size == MOST) {
            throw new IllegalArgumentException("a solver may have " + MOST + " counters of its own, and no more");
        }
        if (size == names.length) {
            names = Arrays.copyOf(names, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        names[size] = name;
        return size++;
    }

    Map<String, Long> toMap() {
        if (size == 1) {
            return Map.of(names[0], counts[0]);
        }
        var map = new TreeMap<String, Long>();
        for (int at = 0; at < size; at++) {
            map.put(names[at], counts[at]);
        }
        return Collections.unmodifiableMap(map);
    }
}
