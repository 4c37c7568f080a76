package org.fringelab.domain.pancake;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.fringelab.io.InputException;
import org.fringelab.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a slash ends a line. */
class PancakeFileTest {
    @TempDir
    Path folder;

    private Path write(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 0 1/1 0 2                      | 2 0 1/1 0 2/
            3 1 2/2 1 3                      | 2 0 1/1 0 2/
            a: [3, 1, 2] # easy/b: [2, 1, 3] | 2 0 1/1 0 2/
            1 2 0 2/0 2 1 3                  | 1 1 2 0 2/2 0 2 1 3/
            1 2 0 1 2/2 1 0 2 1              | 1 2 0 1 2/2 1 0 2 1/
            1 1 3 0 2 4                      | 1 1 3 0 2 4/
            1,2,0,1,2/#REF!,1,0,2,1          | 1 2 0 1 2/2 1 0 2 1/
            3/2 0 1                          | 2 0 1/
            size 3/0 3 1 2                   | 2 0 1/
            """)
    void readsStacksAsPeopleTypeThem(String lines, String clean) throws IOException {
        assertThat(PancakeFile.read(write("p.txt", lines)).text()).isEqualTo(clean.replace('/', '\n'));
        assertThat(PancakeFile.read(write("p.txt", clean)).text()).isEqualTo(clean.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 0 1 3/3 1 0 2/1 0 2   | 3 | 3 fields
            2 0 1 3/3 1 0 2/1 1 1 0 | 3 | twice
            2 0 1 3/3 1 0 2/0 7 1 2 | 3 | found 7
            0 3 1 2 3               | 1 | an id or a pancake
            size 5/2 0 1            | 2 | 5 pancakes, not 3
            """)
    void namesFileLineAndCause(String lines, int line, String cause) {
        assertThatThrownBy(() -> PancakeFile.read(write("p.txt", lines)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("p.txt:" + line + ": ", cause);
    }

    @Test
    void refusesAStackPastTheLimit() throws IOException {
        String stack = IntStream.range(0, 129).mapToObj(Integer::toString).collect(joining(" "));
        assertThat(PancakeFile.recognises(write("p.txt", stack))).isTrue();
        assertThatThrownBy(() -> PancakeFile.read(write("p.txt", stack)))
                .hasMessageContaining("2 to 128 pancakes, not 129");
    }

    @Test
    void onlyItsNameTellsStacksFromBoardsOfTheirSize() throws IOException {
        String sixteen = PancakeFile.random(16, 3, new Random(1)).text();
        assertThat(PancakeFile.recognises(write("a.txt", sixteen))).isFalse();
        assertThat(PancakeFile.recognises(write("pancakes.txt", sixteen))).isTrue();
        assertThat(PancakeFile.recognises(
                        write("a.txt", PancakeFile.random(40, 3, new Random(1)).text())))
                .isTrue();
        assertThat(PancakeFile.recognises(write("a.txt", "1 0 2 3 4/4 3 2 1 0/1 1 2 3 4")))
                .isTrue();
        assertThat(PancakeFile.recognises(write("a.txt", "4/1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")))
                .isFalse();
        assertThat(PancakeFile.recognises(write("a.txt", "9 1 0 2 3 4 5 6 7 8")))
                .isFalse();
        assertThat(PancakeFile.recognises(write("a.txt", "1 2 3/2 3 1"))).isFalse();
    }

    @Test
    void mutationsGiveAResultOrOurError() throws IOException {
        Mutations.check(folder.resolve("p.txt"), "size 4\n1 2 0 1 3 2\n2 1 0 2 3 1\n", PancakeFile::read);
        Mutations.check(folder.resolve("p.txt"), "2 0 1 3\n1 0 2 3\n", PancakeFile::read);
    }
}
