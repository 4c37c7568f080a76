package org.fringelab.report.figure.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.io.Numbers;
import org.fringelab.report.canvas.Typeface;

/**
 * A scale fitted to values and to a length: the range that XChart is given, and the labels that have room. XChart
 * refuses infinity, and zero on a log scale, so each stands at a value beyond the rest, in a strip of its own.
 */
final class ChartAxis {
    /** The length of the strip for zero or infinity, in points. */
    static final double STRIP = 13;

    /** Keeps a marker at either end of the range clear of the frame. */
    private static final double PAD = 5;

    /** Decades shorter than this many points have no room for the ticks between them. */
    private static final double LEAST_DECADE = 14;

    private static final int MOST_LABELS = 7;
    private static final int LONGEST_SWEPT_LABEL = 5;

    /** A labelled place, in points from the left or the bottom. */
    record Tick(double place, String label) {}

    final double length;
    final boolean log;
    final boolean infinite;
    final double most;

    /** The labels in ascending order of value. They do not touch. */
    final List<Tick> ticks;

    private final Scale scale;
    private final boolean horizontal;
    private final Typeface text;
    private final boolean zeros;
    private final double least;

    /** The round numbers that have labels. There are none where names have them. */
    private List<BigDecimal> numbers = List.of();

    /** Takes in all of the values, and the ends of the intervals as far as that leaves the values a good share. */
    ChartAxis(Scale scale, double[] values, double[] intervals, double length, boolean horizontal, Typeface text) {
        this.scale = scale;
        this.length = length;
        this.horizontal = horizontal;
        this.text = text;
        log = scale.type() == Scale.Spacing.LOG;
        zeros = log && Arrays.stream(values).anyMatch(value -> value <= 0);
        infinite = Arrays.stream(values).anyMatch(Double::isInfinite);
        DoubleSummaryStatistics range = Arrays.stream(values)
                .filter(value -> Double.isFinite(value) && (!log || value > 0))
                .summaryStatistics();
        boolean empty = range.getCount() == 0;
        double low = empty ? 1 : range.getMin();
        double high = empty ? 1 : range.getMax();
        double reach = log ? Math.max(2, Math.sqrt(high / low)) : high / 2;
        double floor = log ? low / reach : low - reach;
        double ceiling = log ? high * reach : high + reach;
        for (double end :
                Arrays.stream(intervals).filter(end -> !Double.isNaN(end)).toArray()) {
            low = Math.max(floor, Math.min(low, end));
            high = Math.min(ceiling, Math.max(high, end));
        }
        boolean flat = high - low <= 1e-8 + 1e-6 * high;
        least = !flat ? low : log ? low / 2 : 0;
        most = !flat ? high : log ? high * 2 : Math.max(high * 2, high < 1e-8 ? 1 : 0);
        ticks = chooseTicks(empty);
    }

    /** Returns how many times greater one end of a log axis is than the other, or 1 for any other axis. */
    double factor() {
        return log ? at(length) / at(0) : 1;
    }

    /** Returns where the range begins, after any strip for zero. */
    double start() {
        return zeros ? STRIP : 0;
    }

    /** Returns where the range ends, before any strip for infinity. */
    double end() {
        return infinite ? length - STRIP : length;
    }

    /** Returns a value's distance from the left or the bottom. Levels run left to right, or top to bottom. */
    double place(double value) {
        if (scale.isCategory()) {
            double along = (value + 0.5) * length / scale.levels().size();
            return horizontal ? along : length - along;
        }
        if (infinite && Double.isInfinite(value)) {
            return length - STRIP / 2;
        }
        if (zeros && value <= 0) {
            return STRIP / 2;
        }
        double share = log ? Math.log(value / least) / Math.log(most / least) : (value - least) / (most - least);
        return Math.max(start(), Math.min(end(), start() + PAD + share * (end() - start() - 2 * PAD)));
    }

    /** Returns the place of a cell's lower (-1) or upper (1) edge, which leaves a hairline to the next cell. */
    double edge(double level, int side) {
        return place(level) + side * (length / scale.levels().size() / 2 - 0.3);
    }

    /** Returns XChart's coordinate of a place. Levels that run down the page are at 0, -1, -2 and so on. */
    double at(double place) {
        if (scale.isCategory()) {
            int levels = scale.levels().size();
            return place * levels / length + (horizontal ? -0.5 : 0.5 - levels);
        }
        double share = (place - start() - PAD) / (end() - start() - 2 * PAD);
        return log ? least * Math.pow(most / least, share) : least + share * (most - least);
    }

    /** Returns XChart's coordinate of a value, which on the range is the value itself. */
    double coordinate(double value) {
        return !scale.isCategory() && value >= least && value <= most ? value : at(place(value));
    }

    /** Tells whether a value lies beyond the range, as only the end of an interval can. */
    boolean cuts(double value) {
        return !scale.isCategory() && (place(value) == start() || place(value) == end());
    }

    boolean inStrip(Tick tick) {
        return tick.place() < start() || tick.place() > end();
    }

    /** Tells whether the labels are numbers, and the ticks that XChart makes for them stay apart. */
    boolean suitsXChart() {
        return numbers.size() > 1 && (!log || (end() - start()) / Math.log10(most / least) >= LEAST_DECADE);
    }

    /** Returns the distance in points between the labels of a linear axis that suits XChart. */
    double step() {
        return place(numbers.get(1).doubleValue()) - place(numbers.get(0).doubleValue());
    }

    private List<Tick> chooseTicks(boolean empty) {
        if (scale.isCategory()) {
            return IntStream.range(0, scale.levels().size())
                    .mapToObj(level -> new Tick(place(level), scale.levels().get(level)))
                    .toList();
        }
        List<Tick> swept = scale.swept().entrySet().stream()
                .filter(value -> !zeros || value.getKey() > 0)
                .map(value -> new Tick(place(value.getKey()), value.getValue()))
                .toList();
        // A long label at either end would run into the next panel's.
        boolean brief = swept.stream().allMatch(tick -> tick.label().length() <= LONGEST_SWEPT_LABEL);
        if (!empty && (swept.isEmpty() || !brief || !fit(swept))) {
            numbers = roundNumbers();
        }
        var chosen = new ArrayList<>(numbers.isEmpty() ? swept : label(numbers));
        if (zeros) {
            var zero = new Tick(place(0), "0");
            chosen.removeIf(tick -> !apart(zero, tick, 2));
            chosen.add(0, zero);
        }
        if (infinite) {
            var infinity = new Tick(place(Double.POSITIVE_INFINITY), "∞");
            chosen.removeIf(tick -> !apart(tick, infinity, 2));
            chosen.add(infinity);
        }
        return chosen;
    }

    /** Returns the first set of round numbers whose labels have room, or else one number. */
    private List<BigDecimal> roundNumbers() {
        var choices = new ArrayList<List<BigDecimal>>();
        if (log) {
            Stream.of(multiples(1, 1), multiples(1, 1, 2, 5))
                    .filter(values -> values.size() >= 3)
                    .forEach(choices::add);
            IntStream.rangeClosed(1, 10).forEach(stride -> choices.add(multiples(stride, 1)));
        }
        int finest = (int) Math.floor(Math.log10((most - least) / 10));
        for (int decade = scale.type() == Scale.Spacing.COUNT ? Math.max(0, finest) : finest;
                decade <= finest + 2;
                decade++) {
            for (int digit : new int[] {1, 2, 5}) {
                List<BigDecimal> values = steps(BigDecimal.valueOf(digit).scaleByPowerOfTen(decade));
                choices.add(values.size() <= MOST_LABELS ? values : List.of());
            }
        }
        return choices.stream()
                .filter(values -> values.size() > 1 && fit(label(values)))
                .findFirst()
                .orElseGet(() -> List.of(BigDecimal.valueOf((least + most) / 2).round(new MathContext(4))));
    }

    /** Returns the digits times every stride-th power of ten, as far as they lie on the axis. */
    private List<BigDecimal> multiples(int stride, int... digits) {
        return IntStream.rangeClosed((int) Math.floor(Math.log10(least)) - 1, (int) Math.ceil(Math.log10(most)))
                .filter(decade -> decade % stride == 0)
                .boxed()
                .flatMap(decade -> Arrays.stream(digits)
                        .mapToObj(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(decade)))
                .filter(this::onAxis)
                .toList();
    }

    private List<BigDecimal> steps(BigDecimal step) {
        BigDecimal first = BigDecimal.valueOf(least).divide(step, 0, RoundingMode.FLOOR);
        return IntStream.rangeClosed(0, (int) ((most - least) / step.doubleValue()) + 2)
                .mapToObj(i -> first.add(BigDecimal.valueOf(i)).multiply(step))
                .filter(value -> (!log || value.signum() > 0) && onAxis(value))
                .toList();
    }

    private boolean onAxis(BigDecimal value) {
        double place = place(value.doubleValue());
        return place >= start() + 1 && place <= end() - 1;
    }

    private List<Tick> label(List<BigDecimal> values) {
        boolean powers = values.stream()
                .map(BigDecimal::doubleValue)
                .anyMatch(value -> value >= (log ? 1e4 : 1e6) || (value > 0 && value < 1e-3));
        return values.stream()
                .map(value -> new Tick(place(value.doubleValue()), spell(value, powers)))
                .toList();
    }

    /** Spells a number plainly, or as 10³ or 2.5×10³. */
    static String spell(BigDecimal value, boolean asPower) {
        if (!asPower || value.signum() <= 0) {
            return Numbers.exact(value.doubleValue());
        }
        int exponent = value.precision() - value.scale() - 1;
        String digits = Numbers.exact(value.scaleByPowerOfTen(-exponent).doubleValue());
        return (digits.equals("1") ? "10" : digits + "×10")
                + StringUtils.replaceChars("" + exponent, "-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹");
    }

    private boolean fit(List<Tick> some) {
        return IntStream.range(1, some.size()).allMatch(i -> apart(some.get(i - 1), some.get(i), 5));
    }

    private boolean apart(Tick low, Tick high, double gap) {
        double needed = horizontal ? (text.width(low.label()) + text.width(high.label())) / 2 : text.size() - 1;
        return high.place() - low.place() >= needed + gap;
    }
}
