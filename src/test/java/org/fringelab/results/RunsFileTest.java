package org.fringelab.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fringelab.io.InputException;
import org.fringelab.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RunsFileTest {
    private static final String AWKWARD = "#é \"a,b\"";

    @TempDir
    Path dir;

    @Test
    void aFileTornAtAnyByteKeepsItsWholeRowsAndTheTornText() throws IOException {
        byte[] whole = Files.readAllBytes(append("one", "two"));
        int second = new String(whole, ISO_8859_1).indexOf("two");
        for (int length = second + 1; length <= whole.length; length += length < whole.length - 30 ? 9 : 1) {
            Files.write(dir.resolve("runs.csv"), Arrays.copyOf(whole, length));
            Files.deleteIfExists(dir.resolve("torn.txt"));
            List<Row> rows = rows(append("new"));
            assertThat(rows).allMatch(row -> row.number("pushes") == 12345);
            if (length < whole.length - 1) {
                assertThat(rows).hasSize(2);
                assertThat(dir.resolve("torn.txt")).content().startsWith("t");
            } else {
                assertThat(rows).hasSize(3);
            }
        }
    }

    static Stream<UnaryOperator<String>> otherPrograms() {
        return Stream.of(
                text -> text.replace('\n', '\r'),
                text -> "\uFEFF" + text.replace("\n", "\r\n") + "\r\n",
                String::strip,
                text -> text.replace("false", "FALSE"),
                text -> text.replace(",8,", ",8.0,").replace(",12345", ",12345.0"),
                text -> text.replace("false", "False")
                        .replaceAll("(?m)^(?=.)", "7,")
                        .substring(1),
                text -> text.replace("false,,,,,,,", "false,,,NA,,,NA,"),
                text -> text.replace(',', ';').replace("1.5", "1,5"),
                text -> text.replaceAll("(?m)^(\\w+),(.*)$", "$2,$1"));
    }

    @ParameterizedTest
    @MethodSource("otherPrograms")
    void aFileThatAnotherProgramSavedHasTheSameRows(UnaryOperator<String> save) throws IOException {
        Path file = append("one", "two");
        String clean = Files.readString(file);
        List<Row> before = rows(file);
        Files.writeString(file, save.apply(clean));
        assertThat(rows(file)).hasToString(before.toString());
        assertThat(rows(append("three")))
                .hasToString(List.of(row("one"), row("two"), row("three")).toString());
    }

    @ParameterizedTest
    @MethodSource("otherPrograms")
    void aFileMayBeSavedWhileARunIsAddingToIt(UnaryOperator<String> save) throws IOException {
        Path file = append("one");
        try (var runs = new RunsWriter(file)) {
            runs.add(row("two"));
            runs.save();
            Files.writeString(file, save.apply(Files.readString(file)));
            runs.add(row("three"));
        }
        assertThat(rows(file))
                .hasToString(List.of(row("one"), row("two"), row("three")).toString());
    }

    @Test
    void columnsThatAUserOrALaterRowAddsAreKept() throws IOException {
        Path file = append("one");
        Files.writeString(
                file,
                Files.readString(file).replace("print\n", "print,My note,\n").strip() + ",odd,unnamed");
        try (var runs = new RunsWriter(file)) {
            runs.add(row("two"));
            runs.save();
            runs.add(row("three").set("Heap ops", "-4"));
        }
        assertThat(rows(file).stream().map(row -> row.get("My note") + "/" + row.get("Heap ops")))
                .containsExactly("odd/", "/", "/-4");
        assertThat(rows(file).get(0).others()).containsValue("unnamed");
    }

    @Test
    void aFormulaStaysTextAndReadsBackAsGiven() throws IOException {
        String[] labels = {"=SUM(1,2)", "'=1", "+a", "-1,2", "@b", "'c", "-5", "NA", AWKWARD};
        Path file = append(labels);
        assertThat(rows(file).stream().map(row -> row.get(Column.QUERY))).containsExactly(labels);
        assertThat(file).content().contains("\"'=SUM(1,2)\"", "\n'+a", "\n'@b", "\n-5");
    }

    @Test
    void aDamagedLineOrAnotherEncodingIsNamedAndLeftAlone() throws IOException {
        Path file = append("one", "twé", "three");
        String clean = Files.readString(file);
        for (byte[] damaged : List.of(clean.replace("twé,", "two").getBytes(ISO_8859_1), clean.getBytes(ISO_8859_1))) {
            Files.write(file, damaged);
            assertThatThrownBy(() -> new RunsWriter(file).rewrite(row -> true, () -> {}))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("runs.csv:3:");
            assertThat(file).hasBinaryContent(damaged);
        }
    }

    @Test
    void aRewriteThatFailsLeavesTheFileAsItWas() throws IOException {
        Path file = append("one", "two");
        assertThatThrownBy(() -> new RunsWriter(file).rewrite(row -> false, () -> {
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);
        assertThat(rows(file)).hasSize(2);
        assertThat(dir.toFile().list()).containsExactly("runs.csv");
    }

    @Test
    void aForeignFilesColumnsAreRenamed() throws IOException {
        Path file = Files.writeString(dir.resolve("theirs.tsv"), "A title\nID\tAlg\tPushes\n3\t \"jps\" \t7.0\n");
        var rows = new ArrayList<Row>();
        RunsFile.open(file).forEachForeign(Map.of("id", "instance", "alg", "algorithm"), rows::add);
        assertThat(rows)
                .hasToString(List.of(new Row()
                                .set("instance", "3")
                                .set("algorithm", "jps")
                                .set("Pushes", "7.0"))
                        .toString());
    }

    @Test
    void mutationsGiveRowsOrOurOwnError() throws IOException {
        Mutations.check(dir.resolve("mutated.csv"), Files.readString(append("one", AWKWARD)), RunsFileTest::rows);
    }

    private static Row row(String query) {
        return new Row()
                .set(Column.QUERY, query)
                .set(Column.CONNECTIVITY, 8)
                .set(Column.DIAGONAL, "1.5")
                .set(Column.CORNER_CUTTING, "false")
                .set(Column.FINGERPRINT, "f0123456789abcde")
                .set("pushes", "12345");
    }

    private Path append(String... queries) throws IOException {
        Path file = dir.resolve("runs.csv");
        try (var runs = new RunsWriter(file)) {
            Stream.of(queries).map(RunsFileTest::row).forEach(runs::add);
        }
        return file;
    }

    private static List<Row> rows(Path file) {
        var rows = new ArrayList<Row>();
        RunsWriter.scan(file, rows::add);
        return rows;
    }
}
