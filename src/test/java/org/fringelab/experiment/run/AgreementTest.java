package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgreementTest {
    /**
     * An answer is the strategy, its bound, and its cost: "none" for no path, "limit" or "quit" for none yet. A strategy
     * with a star has a user's heuristic, and a cost with a question mark is the best path at a limit.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a 1 40, b 1 40                       | ok, ok
            a 1 40                               | unchecked
            a 1 40, a 1 40                       | unchecked, unchecked
            a 1 40, b 2 40                       | unchecked, unchecked
            a 1 40, b 1 42                       | unchecked, suboptimal
            a 1 42, b 1 42, c 1 40               | suboptimal, suboptimal, unchecked
            a 1 40, b 1 40, c 1.2 48, c 1.2 49   | ok, ok, ok, suboptimal
            a 1 40, b 1 40, c 1 limit            | ok, ok, unchecked
            a 1 none, b 1 none, c 2 40           | missed_path, missed_path, unchecked
            a 1 none, b 1 none                   | ok, ok
            a* 1 42, b* 1 42                     | unchecked, unchecked
            a* 1 40, b 1 40                      | ok, ok
            a* 1 40, b* 1 40, a 1 40             | ok, ok, ok
            a* 1 40, a 1 40                      | unchecked, unchecked
            a 1 42, b 1 42, c 1 40?              | suboptimal, suboptimal, unchecked
            a 1 40, b 1 40?                      | unchecked, unchecked
            a 1 7.333333333, b 1 7.333333333333333 | ok, ok
            a 1 7.333333333, b 1 7.333333334     | unchecked, suboptimal
            a Infinity 90                        | ok
            a 1 40, b 1 quit                     | unchecked, missed_path
            a 1 40, c 1 quit                     | unchecked, unchecked
            a 1 limit, b 1 limit                 | unchecked, unchecked
            """)
    void onlyTwoIndependentOptimalAlgorithmsConfirmACost(String answers, String checks) {
        List<Row> rows = Stream.of(answers.split(", ")).map(AgreementTest::row).toList();
        var agreement = new Agreement(AgreementTest::witness);
        rows.forEach(agreement::add);
        assertThat(rows.stream().map(row -> agreement.judge(row).get(Column.CHECK)))
                .containsExactly(checks.split(", "));
    }

    @ParameterizedTest
    @CsvSource({"1, suboptimal", "1.5, ok"})
    void aCheaperPathOverrulesAPublishedLengthInEveryRow(String bound, String check) {
        Row matching = row("c " + bound + " 42")
                .set(Column.CHECK, "ok")
                .set(Column.REFERENCE, "published")
                .set(Column.OPTIMAL_COST, 42);
        var agreement = new Agreement(AgreementTest::witness);
        List.of(row("a 1 40"), row("b 1 40"), matching).forEach(agreement::add);
        assertThat(Sweep.cells(List.of(agreement.judge(matching)), Column.CHECK, Column.REFERENCE, Column.OPTIMAL_COST))
                .containsExactly(check + " agreement 40");
    }

    /** Of the three strategies, only c is incomplete. */
    private static Agreement.Witness witness(Row row) {
        String name = row.get(Column.STRATEGY);
        return new Agreement.Witness(
                "one space",
                List.of(AStar.class, IdaStar.class, Rbfs.class).get(name.charAt(0) - 'a'),
                name.endsWith("*"),
                new Promise(row.number(Column.BOUND), !name.equals("c")));
    }

    private static Row row(String answer) {
        String[] words = answer.split(" ", -1);
        Row row = new Row()
                .set(Column.STRATEGY, words[0])
                .set(Column.BOUND, words[1])
                .set(Column.CHECK, "unchecked");
        return switch (words[2]) {
            case "none" -> row.set(Column.STATUS, "unreachable");
            case "limit" -> row.set(Column.STATUS, "node_limit");
            case "quit" -> row.set(Column.STATUS, "gave_up");
            default ->
                row.set(Column.STATUS, words[2].endsWith("?") ? "time_limit" : "solved")
                        .set(Column.COST, words[2].replace("?", ""));
        };
    }
}
