package org.fringelab.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Spells numbers for readers: the same in tables, figures and messages, and under every locale. */
public final class Numbers {
    /** Stands for a number that does not exist. */
    public static final String NONE = "–";

    private static final List<Unit> TIMES =
            List.of(new Unit("ns", 1), new Unit("µs", 1e3), new Unit("ms", 1e6), new Unit("s", 1e9));
    private static final List<Unit> SIZES =
            List.of(new Unit("B", 1), new Unit("KiB", 1 << 10), new Unit("MiB", 1 << 20), new Unit("GiB", 1 << 30));

    private Numbers() {}

    /** A unit, with its size in nanoseconds or bytes. A plain count has no name. */
    public record Unit(String name, double size) {
        public static final Unit COUNT = new Unit("", 1);

        /** Returns a heading such as {@code Time (ms)}. */
        public String heading(String title) {
            return name.isEmpty() ? title : title + " (" + name + ")";
        }
    }

    /** Returns one unit for some times: the largest in which the smallest is at least 0.1. */
    public static Unit timeUnit(DoubleStream nanos) {
        return unit(TIMES, nanos);
    }

    /** Returns one unit for some sizes, likewise. */
    public static Unit sizeUnit(DoubleStream bytes) {
        return unit(SIZES, bytes);
    }

    private static Unit unit(List<Unit> units, DoubleStream values) {
        double least = values.filter(value -> value > 0).min().orElse(0);
        return units.stream()
                .filter(unit -> least >= 0.1 * unit.size)
                .reduce(units.get(0), (smaller, larger) -> larger);
    }

    /** Returns, for example, {@code 1.5 GiB}. */
    public static String size(double bytes) {
        Unit unit = sizeUnit(DoubleStream.of(bytes / 10));
        return exact(Math.round(10 * bytes / unit.size) / 10.0) + " " + unit.name;
    }

    /** Returns three significant digits; from 100 up a whole number, and from ten million up in millions. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return NONE;
        }
        if (Math.abs(value) >= 1e7) {
            return number(value / 1e6) + "M";
        }
        if (Math.abs(value) >= 99.95 || value == 0) {
            return whole(Math.round(value));
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
        return rounded.setScale(rounded.scale() + 3 - rounded.precision(), RoundingMode.UNNECESSARY)
                .toPlainString();
    }

    /** Returns all the digits and no exponent, for a cost or a number that a user typed. */
    public static String exact(double value) {
        return Double.isInfinite(value)
                ? "∞"
                : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Returns a cell of a CSV file. R and pandas read {@code Inf}, and an empty cell as missing. */
    public static String cell(double value) {
        return Double.isNaN(value) ? "" : exact(value).replace("∞", "Inf");
    }

    /** Returns, for example, {@code 1,200}. */
    public static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Returns a p-value. */
    public static String p(double value) {
        if (Double.isNaN(value)) {
            return NONE;
        }
        return value < 0.001 ? "<0.001" : String.format(Locale.ROOT, value < 0.1 ? "%.3f" : "%.2f", value);
    }

    /** Returns, for example, {@code 1 query}, {@code 2 graphs} or {@code 1,200 searches}. */
    public static String count(long n, String noun) {
        String plural = noun.replaceFirst("(?<![aeiou])y$", "ie").replaceFirst("(s|x|ch|sh)$", "$1e") + "s";
        return whole(n) + " " + (n == 1 ? noun : plural);
    }
}
