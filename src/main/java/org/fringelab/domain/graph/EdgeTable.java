package org.fringelab.domain.graph;

import static org.fringelab.domain.graph.EdgeColumns.NONE;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fringelab.io.Fields;
import org.jspecify.annotations.Nullable;

/**
 * An edge list's columns under their headings, which together say which ways each row goes.
 *
 * @param ignored the columns that have no part in the graph
 */
record EdgeTable(EdgeColumns columns, List<String> headings, List<Integer> ignored) {
    /** The ways that a row goes, seen from its source. */
    enum Ways {
        FORWARD,
        BACKWARD,
        BOTH
    }

    private static final Set<String> TWO_WAY =
            Set.of("undirected", "mutual", "bidirectional", "two-way", "two way", "two_way", "twoway", "both", "<->");
    private static final Set<String> ONE_WAY = Set.of("directed", "one-way", "one way", "one_way", "oneway", "->");

    /** Returns what a row's own cells say, or null if they say nothing. */
    @Nullable
    Ways ways(List<String> row) {
        for (int column : ignored) {
            String cell = cell(row, column);
            if (TWO_WAY.contains(cell) && !cell.equals("both") && !cell.equals("mutual")) {
                throw EdgeColumns.unknownDirection(headings.get(column));
            }
        }
        Ways said = agreed(named(cell(row, columns.type())), flag(row, columns.oneWay(), true));
        return agreed(said, flag(row, columns.twoWay(), false));
    }

    private static @Nullable Ways named(String cell) {
        return TWO_WAY.contains(cell) ? Ways.BOTH : ONE_WAY.contains(cell) ? Ways.FORWARD : null;
    }

    /** OpenStreetMap writes -1 for a street that is one-way against its own order, and nothing for a two-way one. */
    private @Nullable Ways flag(List<String> row, int column, boolean meansOneWay) {
        if (column == NONE) {
            return null;
        }
        String cell = cell(row, column);
        boolean street = headings.get(column).toLowerCase(Locale.ROOT).matches("one.?way");
        if (street && (cell.isEmpty() || cell.equals("-1"))) {
            return cell.isEmpty() ? Ways.BOTH : Ways.BACKWARD;
        }
        Boolean truth =
                Fields.truthOrNull(cell.replaceFirst("^(1|1\\.0|y)$", "yes").replaceFirst("^(0|0\\.0|n)$", "no"));
        if (truth == null) {
            throw new IllegalArgumentException("the column " + Fields.quote(headings.get(column))
                    + " must hold true or false, yes or no, or 1 or 0, not " + Fields.quote(cell));
        }
        return truth == meansOneWay ? Ways.FORWARD : Ways.BOTH;
    }

    private static @Nullable Ways agreed(@Nullable Ways one, @Nullable Ways other) {
        if (one != null && other != null && one != other) {
            throw new IllegalArgumentException("two cells of this row disagree on whether it goes both ways");
        }
        return one != null ? one : other;
    }

    private static String cell(List<String> row, int column) {
        return column == NONE || column >= row.size() ? "" : row.get(column).toLowerCase(Locale.ROOT);
    }
}
