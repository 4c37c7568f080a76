package org.fringelab.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("NullAway.Init")
class YamlNodeTest {
    @TempDir
    Path folder;

    /** A tilde stands for a non-breaking space. */
    private YamlNode read(String text) throws IOException {
        return YamlNode.read(Files.writeString(folder.resolve("a.yaml"), text.replace('~', '\u00A0')));
    }

    @ParameterizedTest
    @ValueSource(strings = {"~~b: 2", "b:~2", "b: 2~", "b: [S,~A]", "b: 2~# why", "b: ['#',~A]", "~"})
    void namesANonBreakingSpace(String line) {
        assertThatThrownBy(() -> read("a: 1\n" + line))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.yaml:2: ", "non-breaking", "<U+00A0>");
    }

    @Test
    void keepsANonBreakingSpaceInQuotesAndComments() throws IOException {
        String written = YamlText.write(Map.of("c", "it's 3\u00A0\"s\"\u202F"));
        assertThat(read("#~top\na: '1~s' # a~b\nb: \"2\\\"~s\"\n" + written)
                        .entries()
                        .values())
                .extracting(YamlNode::text)
                .containsExactly("1\u00A0s", "2\"\u00A0s", "it's 3\u00A0\"s\"\u202F");
    }

    @Test
    void refusesALineAboveTheLimit() throws IOException {
        String longest = "#".repeat(1 << 20);
        assertThat(read("a: 1\r\n" + longest + "\r\n" + longest + "\nb: 2").entries())
                .hasSize(2);
        for (String line : new String[] {longest + "#\n", longest.repeat(2)}) {
            assertThatThrownBy(() -> read("a: 1\n" + line)).hasMessageContaining("a.yaml:2: the line is longer than");
        }
    }

    @Test
    void namesTheLineOfAControlCharacter() {
        assertThatThrownBy(() -> read("a: 1\nb: \u001B[0m")).hasMessageContainingAll("a.yaml:2: ", "<U+001B>");
    }

    @Test
    void namesInAnotherEncodingDoNotMerge() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "start: S\narcs: [[Ä, Ö, 1]]", ISO_8859_1);
        assertThatThrownBy(() -> YamlNode.read(file)).hasMessageContaining("a.yaml:2: this is not UTF-8");
    }

    @Test
    void namesTheCauseOfWhatLooksRight() {
        assertThatThrownBy(() -> read("maps: *.map")).hasMessageContaining("starts with * in quotes");
        assertThatThrownBy(() -> read("a: 1\n---\nb: 2")).hasMessageContaining("single document");
        assertThatThrownBy(() -> read("a: 1\n<<: {b: 2}").entries()).hasMessageContaining("a.yaml:2: merging");
        assertThatThrownBy(() -> read("10.000").integer("pairs", 1, 100_000)).hasMessageContaining("whole number");
    }

    @Test
    void readsBackAControlCharacter() throws IOException {
        assertThat(read(YamlText.write(Map.of("a", "\u001B[0m"))).entries().values())
                .extracting(YamlNode::text)
                .containsExactly("\u001B[0m");
    }

    @Test
    void refusesTooManyValuesBeforeParsingAny() {
        // The bracket is never closed, so the parser would give another cause.
        assertThatThrownBy(() -> read("a: [" + ("1,".repeat(1000) + "\n").repeat(1500)))
                .hasMessageContaining("a.yaml:1000: the file has over 1000000 values");
    }

    @Test
    void takesManyAliasesThatDoNotMultiply() throws IOException {
        assertThat(read("- &a [x]\n" + "- *a\n".repeat(99)).items()).hasSize(100);
    }

    @Test
    void refusesAliasesThatMultiplyOrLoop() {
        var bomb = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 24; i++) {
            bomb.append("a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n");
        }
        assertThatThrownBy(() -> read(bomb.toString())).hasMessageContaining("aliases written out");
        assertThatThrownBy(() -> read("&a [*a, *a]")).hasMessageContaining("aliases written out");
    }
}
