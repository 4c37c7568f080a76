package org.fringelab.verify.samples;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run of positions that shrinking removes or resets: {@code from} inclusive, {@code to} exclusive. */
public record Range(int from, int to) {
    /** Returns the whole, then its halves, its quarters and so on, down to each single position. */
    public static Stream<Range> halving(int count) {
        return IntStream.iterate(count, length -> length > 0, length -> length == 1 ? 0 : (length + 1) / 2)
                .boxed()
                .flatMap(length -> IntStream.iterate(0, at -> at < count, at -> at + length)
                        .mapToObj(at -> new Range(at, Math.min(count, at + length))));
    }

    /** Returns the same ranges without the whole, for a list that must not become empty. */
    public static Stream<Range> parts(int count) {
        return halving(count).skip(1);
    }

    public int length() {
        return to - from;
    }

    public boolean covers(long position) {
        return position >= from && position < to;
    }

    /** Returns where a position lies after the removal. One that is removed moves to the position before the range. */
    public int shift(int position) {
        return position >= to ? position - length() : Math.max(0, Math.min(position, from - 1));
    }

    public <T> List<T> removeFrom(List<T> items) {
        var rest = new ArrayList<>(items);
        rest.subList(from, to).clear();
        return rest;
    }
}
