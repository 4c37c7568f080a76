package org.fringelab.domain.graph;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/** Splits an edge list into rows of cells: as CSV, or at runs of spaces as SNAP and networkx write them. */
final class EdgeRows {
    static final char SPACES = ' ';

    private static final Pattern WITH_ATTRIBUTES = Pattern.compile("(\\S+)\\s+(\\S+)\\s+(\\{.*})\\s*");
    private static final Pattern WEIGHT = Pattern.compile("'weight': (?:np\\.\\w+\\()?([^,)}]+)");

    private EdgeRows() {}

    /**
     * A row that is not empty.
     *
     * @param marked whether it starts with a # that is not in quotes, as a comment does
     */
    record EdgeRow(List<String> cells, boolean marked, long line) {}

    /** Takes the separator that the most of the first lines hold. On a tie, commas lose: they may be decimal marks. */
    static char separator(List<String> head) {
        List<String> lines = withoutComments(head);
        if (lines.stream().anyMatch(WITH_ATTRIBUTES.asMatchPredicate())) {
            return SPACES;
        }
        char best = SPACES;
        long most = 0;
        for (char separator : new char[] {'\t', ';', ','}) {
            long count =
                    lines.stream().filter(line -> line.indexOf(separator) >= 0).count();
            if (count > most) {
                best = separator;
                most = count;
            }
        }
        return best;
    }

    private static List<String> withoutComments(List<String> head) {
        List<String> lines = head.stream().filter(line -> !line.startsWith("#")).toList();
        return lines.isEmpty() ? head : lines;
    }

    /** Tells whether the first lines have an edge list's headings, or else the two or three cells of its rows. */
    static boolean looksLikeArcs(List<String> head) {
        char separator = separator(head);
        List<List<String>> rows = withoutComments(head).stream()
                .map(line -> separator == SPACES
                        ? Fields.split(line.replaceFirst("\\s\\{.*", " 1"))
                        : List.of(line.split(String.valueOf(separator), -1)))
                .toList();
        return rows.stream().anyMatch(EdgeColumns::namesBothEnds)
                || (!rows.isEmpty() && EdgeColumns.ofArc(rows.get(0)).isPresent());
    }

    static void read(TextFile text, char separator, Consumer<EdgeRow> reader) {
        if (separator == SPACES) {
            for (String line = text.next(); line != null; line = text.next()) {
                reader.accept(new EdgeRow(words(line), line.startsWith("#"), text.line()));
            }
            return;
        }
        var lines = new Lines(text);
        var rows = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(lines);
        try {
            for (CsvRecord row : rows) {
                // A pasted non-breaking space would make two nodes of names that look the same.
                List<String> cells = row.getFields().stream()
                        .map(cell -> cell.replace('\u00A0', ' ').strip())
                        .toList();
                if (!cells.stream().allMatch(String::isEmpty)) {
                    reader.accept(new EdgeRow(cells, lines.line.stripLeading().startsWith("#"), text.line()));
                }
            }
        } catch (CsvParseException e) {
            throw e.getCause() instanceof InputException ours ? ours : text.error("not valid CSV: " + e.getMessage());
        }
    }

    /** networkx ends a row with a Python dictionary, and takes an edge with no weight in it to cost 1. */
    private static List<String> words(String line) {
        Matcher edge = WITH_ATTRIBUTES.matcher(line);
        if (line.startsWith("#") || !line.endsWith("}") || !edge.matches()) {
            return Fields.split(line.replace('\u00A0', ' '));
        }
        Matcher weight = WEIGHT.matcher(edge.group(3));
        if (weight.find()) {
            return List.of(edge.group(1), edge.group(2), weight.group(1).strip());
        }
        if (!edge.group(3).equals("{}")) {
            throw new IllegalArgumentException("cannot tell which attribute holds the cost; name it 'weight'");
        }
        return List.of(edge.group(1), edge.group(2), "1");
    }

    /** Hands the parser one line at a time, so that the file's line number is that of the row in hand. */
    private static final class Lines extends Reader {
        private final TextFile text;
        private String line = "";
        private int position;

        Lines(TextFile text) {
            this.text = text;
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (position == line.length()) {
                String next = text.nextRaw();
                if (next == null) {
                    return -1;
                }
                line = next + "\n";
                position = 0;
            }
            int count = Math.min(length, line.length() - position);
            line.getChars(position, position + count, buffer, offset);
            position += count;
            return count;
        }

        @Override
        public void close() {
            text.close();
        }
    }
}
