package org.fringelab.experiment.catalog;

/** Java source without its comments and layout. Unlike bytecode, it is the same whichever compiler builds it. */
public final class SourceTokens {
    private SourceTokens() {}

    /** Returns the tokens, each followed by a space. */
    public static String of(String source) {
        var tokens = new StringBuilder(source.length());
        for (int from = 0, to; from < source.length(); from = to) {
            to = end(source, from);
            boolean comment = source.startsWith("//", from) || source.startsWith("/*", from);
            if (!comment && !Character.isWhitespace(source.charAt(from))) {
                tokens.append(source, from, to).append(' ');
            }
        }
        return tokens.toString();
    }

    private static int end(String source, int from) {
        char first = source.charAt(from);
        if (first == '"' || first == '\'') {
            String quote = source.startsWith("\"\"\"", from) ? "\"\"\"" : String.valueOf(first);
            int at = from + quote.length();
            while (at < source.length() && !source.startsWith(quote, at)) {
                at += source.charAt(at) == '\\' ? 2 : 1;
            }
            return Math.min(source.length(), at + quote.length());
        }
        if (source.startsWith("//", from) || source.startsWith("/*", from)) {
            String close = source.charAt(from + 1) == '/' ? "\n" : "*/";
            int at = source.indexOf(close, from + 2);
            return at < 0 ? source.length() : at + close.length();
        }
        // Only these operators can be split in two ways that both compile, as in a+ ++b and a++ +b.
        if (source.startsWith("++", from) || source.startsWith("--", from)) {
            return from + 2;
        }
        int at = from;
        while (at < source.length() && Character.isJavaIdentifierPart(source.charAt(at))) {
            at++;
        }
        return Math.max(at, from + 1);
    }
}
