package org.fringelab.analysis.foreign;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.fringelab.analysis.Outcome;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.results.RunsFile;
import org.fringelab.results.Schema;

/** Reads the rows of a file to import, and spells their cells as {@code runs.csv} does. */
final class ForeignRuns {
    private static final List<Column> COLUMNS = List.of(Column.values());
    private static final List<String> AXES = Schema.FORMAT_1.axisNames();
    private static final Set<String> MISSING = Set.of("na", "n/a", "#n/a", "nan", "null", "none", "-");

    /** Our name for each of Warthog's columns. Its {@code map} is the scenario file. */
    private static final Map<String, String> WARTHOG = Map.of(
            "id", "instance",
            "alg", "algorithm",
            "expanded", "expanded",
            "generated", "generated",
            "reopen", "reexpanded",
            "nanos", "nanos",
            "plen", "path_length",
            "pcost", "cost",
            "scost", "published_cost",
            "map", "map");

    /** Warthog prints the largest double as the cost of no path. */
    private static final List<String> NO_PATH = List.of("1.79769e+308", "inf");

    private final RunsFile file;

    ForeignRuns(RunsFile file) {
        this.file = file;
    }

    boolean fromWarthog() {
        return !file.has("algorithm");
    }

    void forEach(Consumer<Row> action) {
        boolean warthog = fromWarthog();
        if (warthog) {
            WARTHOG.keySet().stream().sorted().forEach(file::require);
        } else {
            requireOneOf("status", "cost");
            requireOneOf("nanos", "expanded");
        }
        file.forEachForeign(warthog ? WARTHOG : Map.of(), run -> {
            tidy(run);
            if (warthog) {
                translate(run);
            }
            complete(run);
            action.accept(run);
        });
    }

    private void requireOneOf(String name, String other) {
        if (!file.has(name) && !file.has(other)) {
            throw new InputException(
                    file.path(), file.headerLine(), "it needs a column '" + name + "' or '" + other + "'");
        }
    }

    private void tidy(Row run) {
        Map.copyOf(run.others()).forEach((name, text) -> run.set(name, text.strip()));
        for (Column column : COLUMNS) {
            String text = run.get(column).replace('\u00A0', ' ').strip();
            if (text.indexOf('\uFFFD') >= 0) {
                throw run.error("this is not UTF-8 text; save it as UTF-8");
            }
            boolean numeric = column.type() != Column.Type.TEXT;
            boolean setting = AXES.contains(column.header());
            String lower = text.toLowerCase(Locale.ROOT);
            if ((numeric || setting || column == Column.CHECK) && MISSING.contains(lower)) {
                text = "";
            } else if (column == Column.STATUS || column == Column.CHECK) {
                text = lower.replace(' ', '_').replace('-', '_');
            } else if (column == Column.CORNER_CUTTING) {
                text = truth(lower);
            } else if (column == Column.CONNECTIVITY || column == Column.DIAGONAL) {
                text = lower.replace(',', '.')
                        .replaceAll("\\.0*$|(?<=\\.\\d)0+$", "")
                        .replaceAll("^1\\.41421.*", "sqrt2");
            } else if (numeric) {
                // Spreadsheets use semicolons exactly where the comma is the decimal mark.
                text = file.separator() == ';' ? lower.replace(',', '.') : lower;
            }
            run.set(column, text);
        }
    }

    private static String truth(String text) {
        return switch (text) {
            case "1", "yes", "y" -> "true";
            case "0", "no", "n" -> "false";
            default -> text;
        };
    }

    private static void translate(Row run) {
        String name = run.get(Column.ALGORITHM);
        if (name.contains("wgm")) {
            throw run.error(Fields.quote(name) + " ran with terrain costs that this file does not give; import it as"
                    + " a CSV with a terrain column");
        }
        boolean four = name.contains("4c");
        run.set(Column.ALGORITHM, name.isEmpty() ? "" : "warthog-" + name);
        run.set(Column.DOMAIN, "grid");
        run.set(Column.CONNECTIVITY, four ? "4" : "8");
        run.set(Column.DIAGONAL, four ? "" : "sqrt2");
        run.set(Column.CORNER_CUTTING, four ? "" : "false");
        run.set(Column.HEURISTIC, name.equals("dijkstra") ? "" : four ? "manhattan" : "octile");
        if (NO_PATH.contains(run.get(Column.COST))) {
            run.set(Column.STATUS, Outcome.UNREACHABLE.cell());
            run.set(Column.COST, "");
            run.set(Column.PATH_LENGTH, "");
        }
    }

    private static void complete(Row run) {
        if (!run.has(Column.ALGORITHM)) {
            throw run.error("the algorithm is missing");
        }
        if (!run.has(Column.STATUS)) {
            if (!run.has(Column.COST)) {
                throw run.error("the row has neither a status nor a cost, so it is unknown how the search ended");
            }
            run.set(Column.STATUS, Outcome.SOLVED.cell());
        }
        if (!run.has(Column.CHECK)) {
            run.set(Column.CHECK, "unchecked");
        }
    }
}
