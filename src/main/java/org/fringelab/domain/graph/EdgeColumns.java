package org.fringelab.domain.graph;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fringelab.io.Fields;

/**
 * Which of the {@code count} columns of an edge list hold what. Any but the source and the target may be {@link #NONE}.
 *
 * @param reverseCost the cost from the target to the source, as in pgRouting
 * @param oneWay the column that says whether a row is one arc, such as {@code directed}
 * @param twoWay the column that says whether a row is an arc each way, such as {@code bidirectional}
 * @param type the column in which Gephi marks an edge as {@code Undirected}
 */
record EdgeColumns(int count, int source, int target, int cost, int reverseCost, int oneWay, int twoWay, int type) {
    static final int NONE = -1;

    private static final List<String> SOURCES =
            List.of("source", "from", "src", "u", "tail", "start", "origin", "node1", "id1", "fromnodeid");
    private static final List<String> TARGETS =
            List.of("target", "to", "dst", "v", "head", "end", "destination", "dest", "node2", "id2", "tonodeid");
    private static final List<String> COSTS = List.of("cost", "weight", "length", "distance", "time", "w");
    private static final List<String> REVERSE_COSTS = List.of("reversecost", "rcost", "revcost");
    private static final List<String> ONE_WAY = List.of("directed", "oneway", "isdirected", "isoneway");
    private static final List<String> TWO_WAY =
            List.of("bidirectional", "undirected", "twoway", "isbidirectional", "isundirected", "istwoway");

    /** The words of a cost's heading that only qualify it, as in {@code travel_time_s}. */
    private static final Pattern QUALIFIER = Pattern.compile(
            "\\b(travel|edge|arc|link|in|m|km|mi|miles?|meters?|metres?|ft|feet|s|secs?|seconds|mins?|minutes|h|hours)\\b");

    private static final Pattern DIRECTION_HEADING = Pattern.compile("direct(ion|ed)|(one|two|both|[12]) ?ways?|revers"
            + "|symmetr|backward|forward|reciproc|\\b(dir|bidir?|both|back|rev|fwd|bwd|opposite|return|mutual|ba)\\b");

    /** Reads a first row as headings, if it names the source and the target and does not end in a cost. */
    static Optional<EdgeColumns> ofHeadings(List<String> row) {
        if (!namesBothEnds(row)) {
            return Optional.empty();
        }
        List<String> headings = bare(row);
        int source = find(headings, SOURCES);
        int target = find(headings, TARGETS);
        if (source == NONE || target == NONE) {
            List<List<Integer>> pairs = pairsOfEnds(row);
            if (pairs.size() > 1) {
                throw new IllegalArgumentException(
                        "several columns could be the ends of an arc; give the right ones the headings source and target");
            }
            source = pairs.get(0).get(0);
            target = pairs.get(0).get(1);
        }
        int cost = find(headings, COSTS);
        var columns = new EdgeColumns(
                row.size(),
                source,
                target,
                cost != NONE
                        ? cost
                        : find(row.stream().map(EdgeColumns::unqualified).toList(), COSTS),
                find(headings, REVERSE_COSTS),
                find(headings, ONE_WAY),
                find(headings, TWO_WAY),
                headings.indexOf("type"));
        return Optional.of(columns.checked(row));
    }

    private EdgeColumns checked(List<String> row) {
        // OSMnx gives each direction a row of its own, so its two columns about direction change nothing.
        boolean osmnx = row.containsAll(List.of("u", "v", "osmid", "oneway", "reversed"));
        for (int column : ignored()) {
            if (!osmnx && DIRECTION_HEADING.matcher(words(row.get(column))).find()) {
                throw unknownDirection(row.get(column));
            }
        }
        if (cost == NONE
                && (reverseCost != NONE
                        || ignored().stream().anyMatch(i -> !row.get(i).isEmpty()))) {
            throw new IllegalArgumentException("cannot tell which column holds the costs; give it the heading 'cost'");
        }
        return osmnx ? new EdgeColumns(count, source, target, cost, NONE, NONE, NONE, type) : this;
    }

    static IllegalArgumentException unknownDirection(String heading) {
        return new IllegalArgumentException("the column " + Fields.quote(heading) + " seems to give a direction; say"
                + " that in a column 'directed', of true and false, or 'reverse_cost'; or else remove the column");
    }

    /** Returns the columns that have no part in the graph. */
    List<Integer> ignored() {
        List<Integer> used = List.of(source, target, cost, reverseCost, oneWay, twoWay, type);
        return IntStream.range(0, count).filter(i -> !used.contains(i)).boxed().toList();
    }

    static boolean namesBothEnds(List<String> row) {
        List<String> headings = bare(row);
        boolean usual = headings.stream().anyMatch(SOURCES::contains)
                && headings.stream().anyMatch(TARGETS::contains);
        return !endsInCost(row) && (usual || !pairsOfEnds(row).isEmpty());
    }

    /** Finds headings that differ only in their end of the arc: from_stop and to_stop, or town1 and town2. */
    private static List<List<Integer>> pairsOfEnds(List<String> row) {
        List<String> words = row.stream().map(EdgeColumns::words).toList();
        boolean costed = row.stream().map(EdgeColumns::unqualified).anyMatch(COSTS::contains);
        return IntStream.range(0, row.size())
                .mapToObj(i -> List.of(i, words.indexOf(otherEnd(words.get(i), costed))))
                .filter(pair -> pair.get(1) != NONE && !pair.get(0).equals(pair.get(1)))
                .toList();
    }

    /** Nodes may be called A1 and A2 too, so a number marks an end only beside the heading of a cost. */
    private static String otherEnd(String heading, boolean costed) {
        String other = heading.replaceFirst("\\bfrom\\b", "to")
                .replaceFirst("\\bsource\\b", "target")
                .replaceFirst("\\bstart\\b", "end")
                .replaceFirst("\\borigin\\b", "destination")
                .replaceFirst("\\bsrc\\b", "dst");
        return other.equals(heading) && costed && heading.length() > 2
                ? heading.replaceFirst("1$", "2").replaceFirst(" a$", " b")
                : other;
    }

    /** Reads a first row as an arc, if it can be one: a source, a target and perhaps a cost. */
    static Optional<EdgeColumns> ofArc(List<String> row) {
        return endsInCost(row) || (row.size() == 2 && row.stream().noneMatch(EdgeColumns::isHeading))
                ? Optional.of(new EdgeColumns(row.size(), 0, 1, row.size() == 3 ? 2 : NONE, NONE, NONE, NONE, NONE))
                : Optional.empty();
    }

    /** Tells whether a row that {@link #ofArc} accepts could also be headings, as {@code parent,child} could. */
    static boolean mayBeHeadings(List<String> row) {
        return endsInCost(row)
                ? isHeading(row.get(0)) && isHeading(row.get(1))
                : !row.stream().allMatch(EdgeColumns::isNumber);
    }

    private static boolean endsInCost(List<String> row) {
        return row.size() == 3 && isNumber(row.get(2));
    }

    static boolean isNumber(String cell) {
        return cell.matches("[-+.,]?\\d.*");
    }

    /** A single letter is more likely a node's name. */
    private static boolean isHeading(String cell) {
        String word = bare(cell);
        return word.length() > 1 && (SOURCES.contains(word) || TARGETS.contains(word) || COSTS.contains(word));
    }

    /** Returns a heading in lower case with spaces between its words, and with no unit in brackets. */
    private static String words(String heading) {
        return heading.replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[(\\[].*|[^\\p{L}\\d]+", " ")
                .strip();
    }

    private static List<String> bare(List<String> row) {
        return row.stream().map(EdgeColumns::bare).toList();
    }

    /** Drops a unit in brackets, the last words "node" and "id", and punctuation. */
    private static String bare(String heading) {
        return words(heading).replaceAll("( node)?( id)?$| ", "");
    }

    private static String unqualified(String heading) {
        String word = QUALIFIER.matcher(words(heading)).replaceAll("").replace(" ", "");
        return word.equals("dist") ? "distance" : word.equals("duration") ? "time" : word;
    }

    /** The usual heading, which is the first of the names, wins. Of the others, only one may be there. */
    private static int find(List<String> headings, List<String> names) {
        String usual = names.get(0);
        List<String> wanted = headings.contains(usual) ? List.of(usual) : names;
        List<String> found = headings.stream().filter(wanted::contains).toList();
        if (found.size() > 1) {
            throw new IllegalArgumentException("the columns " + String.join(" and ", found) + " could each be the "
                    + usual + "; give only the right one the heading '" + usual + "'");
        }
        return found.isEmpty() ? NONE : headings.indexOf(found.get(0));
    }
}
