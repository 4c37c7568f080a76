package org.fringelab.family;

import static org.fringelab.search.Space.NO_ARC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fringelab.family.QueryList.Listed;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;

/**
 * How a family's queries are written for other programs, and how their paths are read. By default a line holds a start
 * and a goal as results spell them, split by a tab.
 */
public class InstanceFiles {
    private final String placeholder;

    /** Takes the name by which a command asks for the file of queries. */
    public InstanceFiles(String placeholder) {
        this.placeholder = placeholder;
    }

    /** Returns the name by which a command asks for the file of queries. */
    public final String placeholder() {
        return placeholder;
    }

    /** Writes what all queries share, to the stem with some endings. Returns what other placeholders stand for. */
    public Map<String, String> writeSpace(Space space, Path stem) throws IOException {
        return Map.of();
    }

    /** Writes queries to the stem with an ending, and returns that file. */
    public Path writeQueries(Space space, List<Listed> queries, Path stem) throws IOException {
        return Files.write(
                Path.of(stem + ".txt"),
                queries.stream()
                        .map(each -> space.format(each.query().start()) + "\t"
                                + space.format(each.query().goal()))
                        .toList());
    }

    /** Returns the states of a path. It throws an {@link InputException} for text that can be no path from this start. */
    public long[] readPath(Space space, long start, List<String> texts) {
        if (space instanceof WideSpace wide) {
            return texts.stream().mapToLong(wide::parse).toArray();
        }
        // A packed space spells its states and reads none, so each is sought among the successors of the one before.
        if (!space.format(start).equals(texts.get(0))) {
            throw new InputException(
                    "the path begins at " + Fields.quote(texts.get(0)) + ", not at " + space.format(start));
        }
        var states = new long[texts.size()];
        states[0] = start;
        for (int at = 1; at < states.length; at++) {
            states[at] = successor(space, states[at - 1], texts.get(at));
        }
        return states;
    }

    private static long successor(Space space, long from, String text) {
        for (long arc = space.firstArc(from); arc != NO_ARC; arc = space.nextArc(arc)) {
            if (space.format(space.target(from, arc)).equals(text)) {
                return space.target(from, arc);
            }
        }
        throw new InputException("no arc leads from " + space.format(from) + " to " + Fields.quote(text));
    }

    /** Returns the axes' cells that a well-known program is written for, where they are not the defaults. */
    public Map<String, String> assumedBy(String command) {
        return Map.of();
    }

    /** Returns the {@linkplain Family#features features} that a competition's start kit treats as we do. */
    public List<String> handledByStartKit() {
        return List.of();
    }
}
