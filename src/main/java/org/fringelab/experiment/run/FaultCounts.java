package org.fringelab.experiment.run;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.fringelab.io.Numbers;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Row;

/** Sums up what went wrong in a folder's rows, whichever run wrote them. */
final class FaultCounts {
    private final Map<String, Long> faults = new TreeMap<>();
    private final Map<String, String> examples = new TreeMap<>();

    void count(Row row) {
        Check check = row.check();
        String message = row.get(Column.MESSAGE);
        boolean crashed = row.get(Column.STATUS).equals(Row.ERROR);
        if (crashed || check.isWrong()) {
            String fault = row.get(Column.ALGORITHM) + ": " + (crashed ? Row.ERROR : check);
            faults.merge(fault, 1L, Long::sum);
            examples.putIfAbsent(fault, row.get(Column.QUERY) + (message.isEmpty() ? "" : " (" + message + ")"));
        }
    }

    /** Returns whether no strategy crashed or gave a wrong answer. */
    boolean isClean() {
        return faults.isEmpty();
    }

    void print(PrintWriter err) {
        faults.forEach((fault, rows) -> err.printf(
                Locale.ROOT, "%s in %s, such as %s%n", fault, Numbers.count(rows, "row"), examples.get(fault)));
    }
}
