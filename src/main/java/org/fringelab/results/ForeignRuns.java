package org.fringelab.results;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.search.Status;

/** Reads another program's table, to import or as its answer in a sweep, and spells the cells as {@code runs.csv} does. */
public final class ForeignRuns {
    /** The column that lists a path's states. */
    public static final String PATH = "path";

    /** Begins the {@code strategy} cell of an outside program that a sweep ran. */
    public static final String PROGRAM = "program:";

    private static final List<Column> COLUMNS = List.of(Column.values());
    private static final List<String> AXES = Schema.FORMAT_1.axisNames();
    private static final Set<String> MISSING = Set.of("na", "n/a", "#n/a", "nan", "null", "none", "-");

    /** Our name for each of Warthog's columns. Its {@code map} is the scenario file, and older versions say {@code touched}. */
    private static final Map<String, String> WARTHOG = Map.of(
            "id", "instance",
            "alg", "algorithm",
            "expanded", "expanded",
            "touched", "generated",
            "reopen", "reexpanded",
            "nanos", "nanos",
            "plen", "path_length",
            "pcost", "cost",
            "scost", "published_cost",
            "map", "map");

    /** Our name for the columns of the grid competition's start kit. */
    private static final Map<String, String> START_KIT =
            Map.of("experiment_id", "instance", "path_length", "cost", "time_cost", "nanos");

    /** Warthog prints the largest double as the cost of no path, and older versions the largest of other types. */
    private static final List<String> NO_PATH = List.of("1.79769e+308", "3.40282e+38", "4.29497e+09", "2.14748e+09");

    private final RunsFile file;

    public ForeignRuns(RunsFile file) {
        this.file = file;
    }

    /** Tells whether the table is Warthog's. */
    public boolean fromWarthog() {
        return !file.has("algorithm") && file.has("alg");
    }

    /** Passes on the rows of a file to import. */
    public void forEach(Consumer<Row> action) {
        if (!fromWarthog()) {
            requireOneOf("status", "cost");
            requireOneOf("nanos", "expanded");
        }
        forEachAnswer(run -> {
            if (!run.has(Column.ALGORITHM)) {
                throw run.error("the algorithm is missing");
            }
            action.accept(run);
        });
    }

    /** Passes on rows that need not name their algorithm. */
    public void forEachAnswer(Consumer<Row> action) {
        boolean warthog = fromWarthog();
        var names = new HashMap<>(warthog ? WARTHOG : file.has("time_cost") ? START_KIT : Map.of(PATH, PATH));
        if (warthog) {
            Stream.of("expanded", "id", "map", "nanos", "pcost", "plen").forEach(file::require);
            names.keySet().removeIf(name -> !file.has(name));
        }
        file.forEachForeign(names, run -> {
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
            run.set(Column.COST, "inf");
        }
    }

    private static void complete(Row run) {
        if (run.get(Column.COST).matches("inf(inity)?")) {
            run.set(Column.COST, "").set(Column.PATH_LENGTH, "");
            run.set(Column.STATUS, run.has(Column.STATUS) ? run.get(Column.STATUS) : Row.spell(Status.UNREACHABLE));
        }
        if (!run.has(Column.STATUS)) {
            if (!run.has(Column.COST)) {
                throw run.error("the row has neither a status nor a cost, so it is unknown how the search ended");
            }
            run.set(Column.STATUS, Row.spell(Status.SOLVED));
        }
        if (!run.has(Column.CHECK)) {
            run.set(Column.CHECK, "unchecked");
        }
    }
}
