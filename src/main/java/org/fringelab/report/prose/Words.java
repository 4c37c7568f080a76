package org.fringelab.report.prose;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.analysis.Group;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Setting;
import org.fringelab.io.Numbers;

/** Spells lists, intervals and headings for readers. */
public final class Words {
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}+");

    private Words() {}

    /** Two maps can give bounds of a dozen digits, which say no more than that they are far off. */
    public static String bounds(Interval interval, String between) {
        String low = interval.low() < 1e-5 ? "<0.00001" : Numbers.number(interval.low());
        return low + between + (interval.high() > 1e9 ? ">1,000M" : Numbers.number(interval.high()));
    }

    /** Counts what a setting's queries lie on: {@code 3 maps}, {@code 1 graph}. */
    public static String maps(int n, Setting setting) {
        return Numbers.count(
                n,
                switch (setting.domain()) {
                    case "grid", "" -> "map";
                    case "graph" -> "graph";
                    default -> "source";
                });
    }

    public static String heading(Group group) {
        return oneLine(group.setting().label() + (group.set().isEmpty() ? "" : "; " + group.set())) + " ("
                + Numbers.count(group.queries(), "query") + ", " + maps(group.maps(), group.setting()) + ")";
    }

    /** Returns, for example, {@code a, b and c}. */
    public static String list(Collection<String> given) {
        List<String> items = List.copyOf(given);
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** Lists each different item once. */
    public static String list(Stream<String> items) {
        return list(items.distinct().toList());
    }

    /** Keeps a user's text on one line, and free of codes that a terminal would obey. */
    public static String oneLine(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }
}
