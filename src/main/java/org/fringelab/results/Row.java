package org.fringelab.results;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.search.Status;
import org.jspecify.annotations.Nullable;

/** One row of a file of runs, as text: a cell per {@link Column}, and any others by name. Errors name its line. */
@SuppressWarnings("EnumOrdinal") // A column's ordinal is its place in the row.
public final class Row {
    /** The status of a search that crashed. */
    public static final String ERROR = "error";

    /** The status of a query that no algorithm is asked. */
    public static final String INVALID_QUERY = "invalid_query";

    /** The characters of a {@link Column#FINGERPRINT}. */
    public static final int FINGERPRINT_LENGTH = 16;

    private static final List<Check> CHECKS = List.of(Check.values());
    private static final List<Status> STATUSES = List.of(Status.values());
    private static final List<String> STATUS_CELLS =
            STATUSES.stream().map(Row::spell).toList();
    private static final String[] BLANK =
            Collections.nCopies(Column.values().length, "").toArray(new String[0]);

    /** Leaves out 12.000, which is twelve thousand to some and twelve to others. */
    private static final Pattern WHOLE_AS_DECIMAL = Pattern.compile("\\d+\\.0{1,2}|[\\d.]+[eE]\\+?\\d+");

    private static final Pattern DECIMAL = Pattern.compile("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern INFINITE = Pattern.compile("inf(inity)?", Pattern.CASE_INSENSITIVE);

    private final @Nullable Path file;
    private final long line;
    private final String[] cells = BLANK.clone();
    private Map<String, String> others = Map.of();

    /** Makes an empty row that no file holds yet. */
    public Row() {
        this(null, 0);
    }

    Row(@Nullable Path file, long line) {
        this.file = file;
        this.line = line;
    }

    /** Returns a row with the same cells and line. */
    public Row copy() {
        var copy = new Row(file, line);
        System.arraycopy(cells, 0, copy.cells, 0, cells.length);
        others.forEach(copy::setOther);
        return copy;
    }

    public boolean hasCellsOf(Row other) {
        return Arrays.equals(cells, other.cells) && others.equals(other.others);
    }

    /** Returns a cell, empty if it does not apply. */
    public String get(Column column) {
        return cells[column.ordinal()];
    }

    /** Returns the cell of any column, empty if the row has none. */
    public String get(String name) {
        Column column = Column.named(name);
        return column == null ? others.getOrDefault(name, "") : get(column);
    }

    public boolean has(Column column) {
        return !get(column).isEmpty();
    }

    public boolean has(String name) {
        return !get(name).isEmpty();
    }

    /** Returns the filled cells that belong to no {@link Column}: axes, own counters, and what a user has added. */
    public Map<String, String> others() {
        return others;
    }

    public Row set(Column column, String text) {
        cells[column.ordinal()] = text;
        return this;
    }

    public Row set(String name, String text) {
        Column column = Column.named(name);
        return column == null ? setOther(name, text) : set(column, text);
    }

    public Row set(Column column, long number) {
        return set(column, Long.toString(number));
    }

    public Row set(Column column, OptionalLong number) {
        return number.isPresent() ? set(column, number.getAsLong()) : this;
    }

    /** Sets a cost, with no exponent. The cost of no path and an unknown one leave the cell empty. */
    public Row setCost(Column column, double cost) {
        return set(
                column,
                Double.isFinite(cost)
                        ? BigDecimal.valueOf(cost).stripTrailingZeros().toPlainString()
                        : "");
    }

    Row setOther(String name, String text) {
        if (!text.isEmpty()) {
            others = others.isEmpty() ? new LinkedHashMap<>() : others;
            others.put(name, text);
        } else if (!others.isEmpty()) {
            others.remove(name);
        }
        return this;
    }

    /** Returns a number of at least zero, or NaN for an empty cell. Only a bound may be infinite. */
    public double number(Column column) {
        String text = get(column);
        if (column == Column.BOUND
                && text.length() > 2
                && INFINITE.matcher(text).matches()) {
            return Double.POSITIVE_INFINITY;
        }
        return parse(column.header(), text, column.type() == Column.Type.WHOLE);
    }

    /** Returns the number in any column, or NaN for an empty cell. An own counter may be negative. */
    public double number(String name) {
        Column column = Column.named(name);
        if (column != null) {
            return number(column);
        }
        String text = get(name);
        return text.length() > 1 && text.charAt(0) == '-'
                ? -parse(name, text.substring(1), false)
                : parse(name, text, false);
    }

    private double parse(String name, String text, boolean whole) {
        if (text.isEmpty()) {
            return Double.NaN;
        }
        double value = digits(text);
        if (value < 0
                && DECIMAL.matcher(text).matches()
                && (!whole || WHOLE_AS_DECIMAL.matcher(text).matches())) {
            value = Double.parseDouble(text);
        }
        if (value < 0 || value > Long.MAX_VALUE || (whole && value != Math.rint(value))) {
            throw error(name + " must be " + (whole ? "a whole number such as 1200" : "a number such as 2.5")
                    + ", with no sign, unit or thousands separator, not " + Fields.quote(text));
        }
        return value;
    }

    /** Returns the value of plain digits, or else -1. Most cells are such, and need no pattern. */
    private static double digits(String text) {
        double value = 0;
        for (int at = 0; at < text.length(); at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value * 10 + digit;
        }
        return value;
    }

    /** Returns how the search ended; empty after a crash, and for a query that was not searched. */
    public Optional<Status> status() {
        int at = STATUS_CELLS.indexOf(get(Column.STATUS));
        return at < 0 ? Optional.empty() : Optional.of(STATUSES.get(at));
    }

    /** Returns the verdict, and refuses a cell that spells none. */
    public Check check() {
        for (Check check : CHECKS) {
            if (check.toString().equals(get(Column.CHECK))) {
                return check;
            }
        }
        throw error(Names.unknown(
                "check", get(Column.CHECK), CHECKS.stream().map(Check::toString).toList()));
    }

    /** Returns a status as its cell. */
    public static String spell(Status status) {
        return status.name().toLowerCase(Locale.ROOT);
    }

    /** Returns text as a file holds it. A row stays on one line, so that only the last line can be torn. */
    public static String oneLine(String text) {
        return text.replace('\n', ' ').replace('\r', ' ').replace('\uFFFD', '?');
    }

    /** Returns an error at this row's line. */
    public InputException error(String cause) {
        return file == null ? new InputException(cause) : new InputException(file, line, cause);
    }

    @Override
    public String toString() {
        return Arrays.toString(cells) + others;
    }
}
