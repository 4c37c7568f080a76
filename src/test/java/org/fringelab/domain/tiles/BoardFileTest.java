package org.fringelab.domain.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.io.InputException;
import org.fringelab.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a slash ends a line. */
class BoardFileTest {
    @TempDir
    Path folder;

    private BoardFile read(String lines) throws IOException {
        return BoardFile.read(Files.writeString(folder.resolve("b.txt"), lines.replace('/', '\n')));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 0 2 3/2 1 0 3                                   | 1 1 0 2 3/2 2 1 0 3/",
                "\uFEFF1:\t1 0 2 3\r//2: [2, 1, 0, 3] # easy\r/    | 1 1 0 2 3/2 2 1 0 3/",
                "1 0 2 3 1/2 1 0 3 1                               | 1 1 0 2 3 1/2 2 1 0 3 1/",
                "0 2 3 1                                           | 0 2 3 1/",
                "3/1 2 3/0 4 6/7 5 8                               | goal blank-last/1 1 2 3 0 4 6 7 5 8/",
                "goal blank-last/1 2 3/0 4 6/7 5 8//1 2 3/4 5 6/7 0 8 | goal blank-last/1 1 2 3 0 4 6 7 5 8/2 1 2 3 4 5 6 7 0 8/",
                "size 3x2/goal blank-first/1 0 2/3 4 5             | size 3x2/1 1 0 2 3 4 5/",
                "3 3/starting positions for each tile:/4/0/2/3/1/5/6/7/8/goal positions:/0/1/2/3/4/5/6/7/8 | 1 1 4 2 3 0 5 6 7 8/",
                "2 2/starting positions for each tile: 2 0 1 3/goal positions: 3 0 1 2 | goal blank-last/1 1 2 0 3/",
                "goal blank-first/1 2 0 3                          | goal blank-first/1 1 2 0 3/",
                "SIZE 3 x 2/Goal: blank_last/7 1 2 3 4 0 5 1       | size 3x2/goal blank-last/1 1 2 3 4 0 5 1/"
            })
    void readsBoardsAsPeopleTypeThem(String lines, String clean) throws IOException {
        assertThat(read(lines).text()).isEqualTo(clean.replace('/', '\n'));
        assertThat(read(clean).boards()).isEqualTo(read(lines).boards());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 0 2 3/1 0 2             | 2 | 3 fields",
                "1 0 2 3/1 1 2 3           | 2 | twice",
                "1 0 2 3/1 4 2 3           | 2 | found 4",
                "1 0 2 3 4 5 6 7 8 1       | 1 | an id or the last is a length",
                "7 3 11 0 9 5 1 8 2 10 6 4 | 1 | the format 'pancakes'",
                "size 6x5                  | 1 | 2x2 to 5x5",
                "1 1 2 3 4 5 6 7 0 8 1/2 1 2 3 4 0 6 7 5 8 2 | 1 | goal blank-last",
                "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15 | 1 | goal blank-last",
                "1 2 3/0 4 6/7 5 8         | 1 | goal blank-last",
                "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15 | 1 | in rows",
                "3/1 2 3/0 4 6             | 3 | ends before",
                "2 2/starting positions for each tile:/0/1/1/3/goal positions:/0/1/2/3 | 5 | given once",
                "2 2/starting positions for each tile:/0/1/2/3/goal positions:/0/2/1/3 | 7 | in order",
                "1 2 3 0/1 2 0 3/1 0 3 2   | 1 | goal blank-last"
            })
    void namesFileLineAndCause(String lines, int line, String cause) {
        assertThatThrownBy(() -> read(lines))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("b.txt:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 0 2 3/2 1 0 3                            | true
            a 1 0 2 3                                  | true
            3/1 2 3/0 4 6/7 5 8                        | true
            1 2 3/0 4 6/7 5 8                          | true
            2 2/starting positions for each tile:/0    | true
            '# FromNodeId ToNodeId/0 1/1 2'            | false
            0 1/2 3                                    | false
            0 1 5/1 2 3/2 3 4                          | false
            a b 1.5/b c 2                              | false
            id,source,target,cost/1,1,2,1              | false
            """)
    void tellsBoardsFromEdgeLists(String lines, boolean boards) throws IOException {
        assertThat(BoardFile.recognises(Files.writeString(folder.resolve("b.txt"), lines.replace('/', '\n'))))
                .isEqualTo(boards);
    }

    @Test
    void aSpreadsheetErrorStartsNoComment() throws IOException {
        Path file = Files.writeString(folder.resolve("b.txt"), "#DIV/0!,1,0,2,3,1\n#N/A,2,1,0,3,1\n3,0,1,2,3,0\n");
        assertThat(BoardFile.read(file).text()).isEqualTo("1 1 0 2 3 1\n2 2 1 0 3 1\n3 0 1 2 3 0\n");
        assertThatThrownBy(() -> read("1,1,0,2,3,#REF!")).hasMessageContaining("b.txt:1: expected a whole number");
    }

    @Test
    void mutationsGiveAResultOrOurError() throws IOException {
        Mutations.check(
                folder.resolve("b.txt"),
                "size 3x2\ngoal blank-last\n1 1 2 3 4 0 5 1\n2 1 2 3 0 4 5 2\n",
                BoardFile::read);
        Mutations.check(folder.resolve("b.txt"), "3\n1 2 3\n0 4 6\n7 5 8\n", BoardFile::read);
        Mutations.check(
                folder.resolve("b.txt"),
                "2 2\nstarting positions for each tile:\n1\n0\n2\n3\ngoal positions:\n0\n1\n2\n3\n",
                BoardFile::read);
    }
}
