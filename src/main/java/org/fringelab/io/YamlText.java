package org.fringelab.io;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** YAML as text: parses it within limits for {@link YamlNode}, and writes what that reads back. */
public final class YamlText {
    private static final int MAX_CHARACTERS = 3 << 20;
    private static final int MAX_VALUES = 1_000_000;
    private static final int MAX_DEPTH = 50;

    // Text pasted from a web page or a PDF has these. They look like spaces, but YAML takes them for letters.
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}\\u200B&&[^ ]]");
    private static final Pattern QUOTED_OR_COMMENT =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"?|'[^']*+'|(?<![^ \\t])#.*");

    private YamlText() {}

    static String read(Path file) {
        var text = new StringBuilder();
        long values = 0;
        try (var lines = TextFile.strict(file)) {
            for (String line = lines.nextRaw(); line != null; line = lines.nextRaw()) {
                if (text.append(line).append('\n').length() > MAX_CHARACTERS) {
                    throw lines.error("the file is longer than " + MAX_CHARACTERS + " characters");
                }
                String syntax = QUOTED_OR_COMMENT.matcher(line).replaceAll("");
                values += valuesIn(syntax);
                if (values > MAX_VALUES) {
                    throw lines.error("the file has over " + MAX_VALUES + " values");
                }
                Matcher odd = ODD_SPACE.matcher(syntax);
                if (odd.find()) {
                    throw lines.error("this line holds a non-breaking or other special space, "
                            + Fields.quote(odd.group()) + "; type a plain space, or put the text in quotes");
                }
            }
        }
        return text.toString();
    }

    /** Counts the marks that each bring a value. The parser would fill the heap before its values could be counted. */
    private static int valuesIn(String syntax) {
        int values = 0;
        for (int at = 0; at < syntax.length(); at++) {
            char mark = syntax.charAt(at);
            boolean spaced = at + 1 == syntax.length() || syntax.charAt(at + 1) == ' ';
            if (mark == ',' || mark == '[' || mark == '{' || (spaced && "-?:".indexOf(mark) >= 0)) {
                values++;
            }
        }
        return values;
    }

    static Node parse(Path file, String text) {
        var options = new LoaderOptions();
        // Aliases cost nothing until they are followed, and the count below bounds that.
        options.setMaxAliasesForCollections(MAX_VALUES);
        Node root;
        try {
            root = new Yaml(options).compose(new StringReader(text));
        } catch (MarkedYAMLException e) {
            throw new InputException(file, e.getProblemMark().getLine() + 1, "not valid YAML: " + cause(e));
        } catch (ReaderException e) {
            String character = Character.toString(e.getCodePoint());
            long line = text.substring(0, text.indexOf(character) + 1).lines().count();
            throw new InputException(file, line, "YAML does not allow the character " + Fields.quote(character));
        } catch (YAMLException e) {
            throw new InputException(file, "not valid YAML: " + e.getMessage());
        }
        if (root == null) {
            throw new InputException(file, 1, "the file is empty");
        }
        if (count(root, 0, 0) > MAX_VALUES) {
            throw new InputException(
                    file,
                    root.getStartMark().getLine() + 1,
                    "with its aliases written out, the file has over " + MAX_VALUES + " values or " + MAX_DEPTH
                            + " levels");
        }
        return root;
    }

    private static String cause(MarkedYAMLException e) {
        String cause = e.getContext() == null ? e.getProblem() : e.getContext() + ", " + e.getProblem();
        return cause.contains("alias") ? cause + "; put a glob that starts with * in quotes" : cause;
    }

    /** Adds the values with aliases written out to a count, and stops descending once that is over the limit. */
    private static int count(Node value, int before, int depth) {
        if (before >= MAX_VALUES || depth > MAX_DEPTH) {
            return MAX_VALUES + 1;
        }
        int count = before + 1;
        if (value instanceof SequenceNode sequence) {
            for (Node item : sequence.getValue()) {
                count = count(item, count, depth + 1);
            }
        } else if (value instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                count = count(entry.getValueNode(), count, depth + 1);
            }
        }
        return count;
    }

    /** Writes maps, lists and text. */
    public static String write(Map<String, ?> document) {
        var options = new DumperOptions();
        options.setSplitLines(false);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        var quoting = new Representer(options) {
            @Override
            protected Node representScalar(Tag tag, String value, @Nullable ScalarStyle style) {
                return super.representScalar(
                        tag, value, ODD_SPACE.matcher(value).find() ? ScalarStyle.DOUBLE_QUOTED : style);
            }
        };
        // YamlNode keeps values as text, so the text 8 needs no quotes to tell it from the number.
        var untyped = new Resolver() {
            @Override
            protected void addImplicitResolvers() {}
        };
        var loading = new LoaderOptions();
        return new Yaml(new SafeConstructor(loading), quoting, options, loading, untyped).dump(document);
    }
}
