package org.fringelab.experiment.program;

import java.util.List;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.search.Status;

/**
 * What an outside program says of one query, or why it said nothing.
 *
 * @param cells its status, and any cost, counters, time and message; all are well formed
 * @param path the text of each state, if it gave a path
 */
public record Claim(Row cells, List<String> path) {
    static Claim failed(String status, String cause) {
        return new Claim(new Row().set(Column.STATUS, status).set(Column.MESSAGE, cause), List.of());
    }

    /** Tells whether it says that the query is solved or has no path. */
    boolean isAnswer() {
        return cells.status()
                .filter(status -> status == Status.SOLVED || status == Status.UNREACHABLE)
                .isPresent();
    }
}
