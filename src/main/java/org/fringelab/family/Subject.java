package org.fringelab.family;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.fringelab.files.Location;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/**
 * A map, graph, file of puzzles or user's domain, not yet read.
 *
 * @param domain its {@code domain} cell
 * @param set its {@code set} cell, unless the item has a name
 * @param name its {@code map} cell
 * @param files all that it is read from
 */
public record Subject(String domain, String set, String name, List<Path> files, Supplier<Contents> reader) {
    /** A subject that is named after the first of its files, and that file's folder. */
    public static Subject ofFiles(String domain, List<Path> files, Supplier<Contents> reader) {
        Path file = files.get(0);
        return new Subject(domain, Location.folderName(file), String.valueOf(file.getFileName()), files, reader);
    }

    /** Returns its file's absolute path, or its generated name. */
    public String place() {
        return files.isEmpty() ? name : Location.absolute(files.get(0));
    }

    /**
     * What a subject holds. Hashes are computed on demand, since {@code solve} needs none.
     *
     * @param hash covers all that defines it, and not where it lies
     * @param settings its space under each combination of the family's axes
     * @param listing its own queries, which serve unless the item asks for pairs
     * @param pairs draws so many random queries on a setting's space; a larger number extends the same list
     */
    public record Contents(
            Supplier<String> hash,
            List<SpaceSetting> settings,
            Optional<QueryList> listing,
            BiFunction<Space, Integer, List<Query>> pairs) {
        /** For a subject that has only its own queries. */
        public Contents(Supplier<String> hash, List<SpaceSetting> settings, QueryList listing) {
            this(hash, settings, Optional.of(listing), (space, count) -> List.of());
        }
    }
}
