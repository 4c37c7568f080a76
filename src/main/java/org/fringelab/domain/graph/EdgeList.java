package org.fringelab.domain.graph;

import static java.util.stream.Collectors.joining;
import static org.fringelab.domain.graph.EdgeColumns.NONE;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fringelab.domain.graph.EdgeRows.EdgeRow;
import org.fringelab.domain.graph.EdgeTable.Ways;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.jspecify.annotations.Nullable;

/** Reads an edge list. Columns are found by their headings, or else are source, target and cost in that order. */
final class EdgeList {
    private static final Pattern WHOLE_WITH_POINT = Pattern.compile("-?\\d+\\.0");

    private final Path file;
    private final TextFile text;
    private final char separator;
    private final CostCells costs;
    private final GraphBuilder builder = new GraphBuilder();
    private final List<String> notes = new ArrayList<>();
    private boolean directed;
    private @Nullable EdgeTable table;
    private boolean titled;
    private boolean seenNameWithPoint;
    private long rowsAdded;

    /** Rows that start with #. Each is a comment, the headings, or an arc of a node with such a name. */
    private final List<EdgeRow> marked = new ArrayList<>();

    // A first row of unknown words may be headings, until a later row names one of them as a node.
    private int doubtedNodes;
    private @Nullable InputException ifHeadings;

    private EdgeList(Path file, TextFile text, boolean directed, char separator) {
        this.file = file;
        this.text = text;
        this.directed = directed;
        this.separator = separator;
        this.costs = new CostCells(text, separator);
    }

    static GraphSpace read(Path file, boolean directed) {
        char separator = EdgeRows.separator(TextFile.head(file));
        try (var text = TextFile.strict(file)) {
            var list = new EdgeList(file, text, directed, separator);
            try {
                EdgeRows.read(text, separator, list::accept);
            } catch (IllegalArgumentException e) {
                throw text.error(String.valueOf(e.getMessage()));
            }
            return list.finish();
        }
    }

    private void accept(EdgeRow row) {
        List<String> cells = row.cells();
        if (table == null && row.marked() && String.join(" ", cells).matches("(?i)#\\s*undirected graph.*")) {
            directed = false;
            notes.add(file + ": each row is read as an arc each way, since the file says that it is undirected");
        } else if (row.marked() && (isLikeComment(cells) || separator == EdgeRows.SPACES)) {
            marked.add(row);
        } else if (table != null) {
            add(cells, table);
        } else if (trimmed(cells).stream().filter(cell -> !cell.isEmpty()).count() == 1) {
            titled |= !cells.get(0).equalsIgnoreCase("sep=");
        } else {
            begin(trimmed(cells));
        }
    }

    /** A name such as #java has no space after its mark, and more cells beside it. */
    private static boolean isLikeComment(List<String> cells) {
        return cells.get(0).matches("#+( .*)?") || trimmed(cells).size() == 1;
    }

    private static List<String> trimmed(List<String> cells) {
        int end = cells.size();
        while (end > 1 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return cells.subList(0, end);
    }

    private void begin(List<String> row) {
        List<String> headings = EdgeColumns.namesBothEnds(row) ? row : headingsInComment(row.size());
        EdgeColumns columns = EdgeColumns.ofHeadings(headings)
                .or(() -> EdgeColumns.ofArc(row).filter(unused -> !titled))
                .orElseThrow(() -> text.error(
                        "cannot tell which column is which; give them the headings source, target and cost"));
        table = new EdgeTable(columns, headings, columns.ignored());
        if (headings.equals(row)) {
            marked.clear();
            return;
        }
        add(row, table);
        if (headings.isEmpty() && EdgeColumns.mayBeHeadings(row)) {
            doubtedNodes = builder.names().size();
            ifHeadings = text.error("cannot tell whether " + Fields.quote(row.get(0)) + " and "
                    + Fields.quote(row.get(1)) + " are headings or nodes, as no other row names either;"
                    + " the headings should be source, target and perhaps cost");
        }
    }

    /** Takes the headings from the last comment that has them, as SNAP's {@code # FromNodeId ToNodeId} does. */
    private List<String> headingsInComment(int cells) {
        for (int i = marked.size() - 1; i >= 0; i--) {
            var words = new ArrayList<>(trimmed(marked.get(i).cells()));
            words.set(0, words.get(0).replaceFirst("^#+\\s*", ""));
            if (separator == EdgeRows.SPACES || words.size() == 1) {
                words = new ArrayList<>(Fields.split(String.join(" ", words)));
            }
            boolean prose = words.size() != cells && marked.get(i).cells().size() == 1;
            if ((separator == EdgeRows.SPACES ? words.size() == cells : !prose) && EdgeColumns.namesBothEnds(words)) {
                marked.remove(i);
                return words;
            }
        }
        return List.of();
    }

    private static boolean hasShapeOfArc(List<String> row, EdgeColumns at) {
        return trimmed(row).size() > Math.max(at.cost(), Math.max(at.source(), at.target()))
                && trimmed(row).size() <= at.count()
                && (at.cost() == NONE || EdgeColumns.isNumber(row.get(at.cost())));
    }

    private GraphSpace finish() {
        if (table == null) {
            throw text.error("expected rows of source, target and cost, split by commas, semicolons, tabs or spaces");
        }
        if (ifHeadings != null && rowsAdded > 1) {
            throw ifHeadings;
        }
        for (EdgeRow row : marked) {
            if (separator != EdgeRows.SPACES && hasShapeOfArc(row.cells(), table.columns())) {
                settle(row, table);
            }
        }
        costs.requireUnambiguous();
        List<String> headings = table.headings();
        String ignored = table.ignored().stream()
                .map(headings::get)
                .filter(heading -> !heading.isEmpty())
                .map(Fields::quote)
                .collect(joining(", "));
        if (!ignored.isEmpty()) {
            notes.add(file + ": costs come from the column "
                    + Fields.quote(headings.get(table.columns().cost())) + "; ignored columns: " + ignored);
        }
        noteDoubtfulName();
        return builder.build().withNotes(notes);
    }

    /** Any text is a name, but a slip in one splits a node in two, and a failed formula joins unrelated nodes. */
    private void noteDoubtfulName() {
        var byFolded = new HashMap<String, String>();
        for (String name : builder.names()) {
            if (name.startsWith("#") && name.matches("#(N/A|[A-Z/0]+[!?])")) {
                notes.add(file + ": " + Fields.quote(name)
                        + " is read as a node, though it looks like a spreadsheet's error");
                return;
            }
            String folded = folded(name);
            if (!folded.equals(name)) {
                String twin = builder.has(folded) ? folded : byFolded.putIfAbsent(folded, name);
                if (twin != null) {
                    notes.add(file + ": " + Fields.quote(twin) + " and " + Fields.quote(name)
                            + " are read as different nodes; if they are one, spell it in one way");
                    return;
                }
            }
        }
    }

    /** Drops what people take for no difference: letter case, full width, and a closing full stop. */
    private static String folded(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain;
    }

    /** Decides, once every node is known, whether a row that starts with # and could be an arc is one. */
    private void settle(EdgeRow row, EdgeTable at) {
        String name = row.cells().get(0);
        boolean inFirstColumn = Math.min(at.columns().source(), at.columns().target()) == 0;
        if (inFirstColumn && builder.has(name)) {
            try {
                add(row.cells(), at);
            } catch (IllegalArgumentException e) {
                throw new InputException(file, row.line(), String.valueOf(e.getMessage()));
            }
        } else if (inFirstColumn && at.columns().cost() != NONE && !builder.has(name.replaceFirst("^#+\\s*", ""))) {
            throw new InputException(
                    file,
                    row.line(),
                    "cannot tell whether this is a comment or an arc; put the name " + Fields.quote(name)
                            + " in quotes, or remove the line");
        } else if (notes.stream().noneMatch(note -> note.endsWith("comments"))) {
            notes.add(
                    file + ":" + row.line() + ": this row, and any other that starts with '# ', are taken as comments");
        }
    }

    private void add(List<String> row, EdgeTable in) {
        EdgeColumns at = in.columns();
        if (row.equals(in.headings())) {
            throw new IllegalArgumentException("this row repeats the headings, as when files are joined; remove it");
        }
        if (trimmed(row).size() > at.count()) {
            throw new IllegalArgumentException(
                    "this row has " + row.size() + " cells, but the first has " + at.count());
        }
        int from = node(cell(row, at.source(), "source"));
        int to = node(cell(row, at.target(), "target"));
        rowsAdded++;
        if (Math.min(from, to) < doubtedNodes) {
            ifHeadings = null;
        }
        BigDecimal cost = at.cost() == NONE ? BigDecimal.ONE : costs.read(cell(row, at.cost(), "cost"));
        Ways ways = in.ways(row);
        if (at.reverseCost() == NONE) {
            join(ways == Ways.BACKWARD ? to : from, ways == Ways.BACKWARD ? from : to, cost, ways == Ways.BOTH);
            return;
        }
        // pgRouting closes a direction with a negative cost.
        BigDecimal back = costs.read(cell(row, at.reverseCost(), "reverse cost"));
        if (ways != null && ways != Ways.BOTH && cost.signum() >= 0 && back.signum() >= 0) {
            throw new IllegalArgumentException(
                    "this row is marked as one-way, but has a cost each way; give the closed way a negative cost");
        }
        if (cost.signum() >= 0) {
            join(from, to, cost, false);
        }
        if (back.signum() >= 0) {
            join(to, from, back, false);
        }
    }

    private void join(int from, int to, BigDecimal cost, boolean bothWays) {
        if (directed && !bothWays) {
            builder.arc(from, to, cost);
        } else {
            builder.edge(from, to, cost);
        }
    }

    /** A data frame writes a column of ids as 2.0 once it has held a gap, which would cut the graph in two. */
    private int node(String name) {
        boolean withPoint =
                name.endsWith(".0") && WHOLE_WITH_POINT.matcher(name).matches();
        seenNameWithPoint |= withPoint;
        if (seenNameWithPoint) {
            String twin = withPoint ? name.substring(0, name.length() - 2) : name + ".0";
            if (builder.has(twin)
                    && (withPoint || WHOLE_WITH_POINT.matcher(twin).matches())) {
                throw new IllegalArgumentException("cannot tell whether " + Fields.quote(name) + " and "
                        + Fields.quote(twin) + " are one node; spell each node in one way");
            }
        }
        return builder.node(name);
    }

    private static String cell(List<String> row, int column, String what) {
        if (column >= row.size() || row.get(column).isEmpty()) {
            throw new IllegalArgumentException("the " + what + " is missing");
        }
        return row.get(column);
    }
}
