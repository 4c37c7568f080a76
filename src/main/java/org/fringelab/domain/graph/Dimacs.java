package org.fringelab.domain.graph;

import static org.fringelab.io.Numbers.exact;
import static org.fringelab.search.Space.NO_ARC;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.fringelab.search.Query;
import org.jspecify.annotations.Nullable;

/** The formats of the 9th DIMACS challenge. Each has a {@code p} line that counts the rows after it. */
final class Dimacs {
    private static final int MAX_QUERIES = 10_000_000;

    private Dimacs() {}

    static GraphBuilder readArcs(Path file) {
        try (var text = new TextFile(file)) {
            List<String> header = header(text, "p sp NODES ARCS");
            int nodes = (int) text.integer(header.get(2), "the number of nodes", 1, GraphSpace.MAX_NODES);
            long arcs = text.integer(header.get(3), "the number of arcs", 0, GraphSpace.MAX_ARCS);
            var builder = new GraphBuilder(nodes);
            rows(text, "a FROM TO COST", arcs, row -> {
                int from = node(text, row.get(1), nodes);
                int to = node(text, row.get(2), nodes);
                try {
                    builder.arc(from, to, text.decimal(row.get(3), "a cost"));
                } catch (IllegalArgumentException e) {
                    throw text.error(String.valueOf(e.getMessage()));
                }
            });
            return builder;
        }
    }

    static double[] readCoordinates(Path file, int nodes) {
        try (var text = new TextFile(file)) {
            long count = text.integer(
                    header(text, "p aux sp co NODES").get(4), "the number of nodes", 1, GraphSpace.MAX_NODES);
            if (count != nodes) {
                throw text.error("these are coordinates of " + count + " nodes, but the graph has " + nodes);
            }
            double[] xy = new double[2 * nodes];
            Arrays.fill(xy, Double.NaN);
            rows(text, "v NODE X Y", nodes, row -> {
                int node = node(text, row.get(1), nodes);
                if (!Double.isNaN(xy[2 * node])) {
                    throw text.error("node " + row.get(1) + " is given twice");
                }
                xy[2 * node] = text.decimal(row.get(2), "x").doubleValue();
                xy[2 * node + 1] = text.decimal(row.get(3), "y").doubleValue();
            });
            return xy;
        }
    }

    static List<Query> readQueries(Path file, GraphSpace graph) {
        try (var text = new TextFile(file)) {
            long count =
                    text.integer(header(text, "p aux sp p2p QUERIES").get(4), "the number of queries", 1, MAX_QUERIES);
            var queries = new ArrayList<Query>();
            rows(text, "q START GOAL", count, row -> {
                try {
                    queries.add(new Query(graph.parse(row.get(1)), graph.parse(row.get(2))));
                } catch (InputException e) {
                    throw text.error(String.valueOf(e.getMessage()));
                }
            });
            return queries;
        }
    }

    private static int node(TextFile text, String field, int nodes) {
        return (int) text.integer(field, "a node", 1, nodes) - 1;
    }

    private static List<String> header(TextFile text, String form) {
        return inForm(text, Fields.split(form), next(text));
    }

    private static void rows(TextFile text, String form, long count, Consumer<List<String>> reader) {
        List<String> words = Fields.split(form);
        long read = 0;
        for (List<String> row = next(text); row != null; row = next(text)) {
            inForm(text, words, row);
            if (++read > count) {
                throw text.error("there are more rows than the " + count + " that the 'p' line announces");
            }
            reader.accept(row);
        }
        if (read < count) {
            throw text.error("the file ends after " + read + " of the " + count + " rows that its 'p' line announces");
        }
    }

    /** Returns a line's fields if they have the form, in which the words in lower case stand for themselves. */
    private static List<String> inForm(TextFile text, List<String> form, @Nullable List<String> fields) {
        boolean fits = fields != null && fields.size() == form.size();
        for (int i = 0; fields != null && fits && i < form.size(); i++) {
            fits = Character.isUpperCase(form.get(i).charAt(0)) || form.get(i).equalsIgnoreCase(fields.get(i));
        }
        if (fields == null || !fits) {
            throw text.error("expected '" + String.join(" ", form) + "', not "
                    + (fields == null ? "the end of the file" : Fields.quote(String.join(" ", fields))));
        }
        return fields;
    }

    /** Returns the fields of the next line that is no comment. */
    private static @Nullable List<String> next(TextFile text) {
        for (String line = text.next(); line != null; line = text.next()) {
            if ("cC#".indexOf(line.charAt(0)) < 0) {
                return Fields.split(line);
            }
        }
        return null;
    }

    static void writeArcs(GraphSpace graph, Writer out) throws IOException {
        out.write("p sp " + graph.size() + " " + graph.arcCount() + "\n");
        for (int node = 0; node < graph.size(); node++) {
            for (long arc = graph.firstArc(node); arc != NO_ARC; arc = graph.nextArc(arc)) {
                out.write("a " + (node + 1) + " " + (graph.target(node, arc) + 1) + " "
                        + graph.formatCost(graph.cost(node, arc)) + "\n");
            }
        }
    }

    static void writeCoordinates(double[] xy, Writer out) throws IOException {
        out.write("p aux sp co " + xy.length / 2 + "\n");
        for (int node = 0; node < xy.length / 2; node++) {
            out.write("v " + (node + 1) + " " + exact(xy[2 * node]) + " " + exact(xy[2 * node + 1]) + "\n");
        }
    }
}
