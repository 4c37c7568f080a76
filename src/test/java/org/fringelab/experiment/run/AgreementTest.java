package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgreementTest {
    /** An answer is the strategy, its bound, and its cost, "none" for no path or "limit". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a 1 40, b 1 40                       | ok, ok
            a 1 40                               | unchecked
            a 1 40, a 1 40                       | unchecked, unchecked
            a 1 40, b 2 40                       | unchecked, unchecked
            a 1 40, b 1 42                       | unchecked, suboptimal
            a 1 42, b 1 42, c 1 40               | suboptimal, suboptimal, unchecked
            a 1 40, b 1 40, c 1.2 48, d 1.2 49   | ok, ok, ok, suboptimal
            a 1 40, b 1 40, c 1 limit            | ok, ok, unchecked
            a 1 none, b 1 none, c 2 40           | missed_path, missed_path, unchecked
            a 1 none, b 1 none                   | ok, ok
            a 1 limit, b 1 limit                 | unchecked, unchecked
            """)
    void onlyTwoDifferentOptimalAlgorithmsConfirmACost(String answers, String checks) {
        List<Row> rows = Stream.of(answers.split(", ")).map(AgreementTest::row).toList();
        var agreement = new Agreement();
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
        var agreement = new Agreement();
        List.of(row("a 1 40"), row("b 1 40"), matching).forEach(agreement::add);
        assertThat(Sweep.cells(List.of(agreement.judge(matching)), Column.CHECK, Column.REFERENCE, Column.OPTIMAL_COST))
                .containsExactly(check + " agreement 40");
    }

    private static Row row(String answer) {
        String[] words = answer.split(" ", -1);
        Row row = new Row().set(Column.STRATEGY, words[0]).set(Column.BOUND, words[1]);
        return switch (words[2]) {
            case "none" -> row.set(Column.STATUS, "unreachable");
            case "limit" -> row.set(Column.STATUS, "node_limit");
            default -> row.set(Column.STATUS, "solved").set(Column.COST, words[2]);
        };
    }
}
