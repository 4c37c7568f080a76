package org.fringelab.io;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes commands for a POSIX shell. */
public final class Shell {
    private Shell() {}

    /** Joins words, quoting those that a shell would change or split. */
    public static String line(List<String> words) {
        return words.stream().map(Shell::quote).collect(joining(" "));
    }

    /** Quotes a word if a shell would change or split it. */
    public static String quote(String word) {
        return word.matches("(?!#)[\\w.,:=/#+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
