package org.fringelab.family;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.fringelab.experiment.catalog.BuiltIn;
import org.fringelab.io.InputException;
import org.fringelab.report.picture.Scene;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.verify.samples.InputKind;

/**
 * Everything that is particular to one kind of domain. An implementation holds no static field, so that asking for one
 * part loads no library that another part needs.
 */
public interface Family {
    /** Returns its {@code domain} cell in results. */
    String name();

    /** Tells whether a space is of this family's type. */
    boolean owns(Space space);

    /** Returns the kinds of file that it reads. */
    default List<FileKind> files() {
        return List.of();
    }

    /** Returns what {@code generate} can make of it. */
    default List<GeneratorType> generators() {
        return List.of();
    }

    /** Returns the config's keys that sweep its settings. Each takes a list, and is a column in results. */
    default List<SweepAxis> axes() {
        return List.of();
    }

    /** Returns the heuristics and algorithms that work only on its spaces. */
    default List<BuiltIn> builtIns() {
        return List.of();
    }

    /** Finds the files of a command line that only serve another: by that file, and then by the key that takes them. */
    default Map<Path, Map<String, List<Path>>> companions(Map<Path, FileKind> files) {
        return Map.of();
    }

    /** Reads a state as {@code --from} and {@code --to} give it. */
    default long parse(Space space, String text) {
        if (space instanceof WideSpace wide) {
            return wide.parse(text);
        }
        throw new InputException("this file has its own queries; pick one with --instance");
    }

    /** Says why a query cannot be searched. */
    default Optional<String> objection(Space space, Query query) {
        return Optional.empty();
    }

    /** Returns the number of states as users would count them, or 0 if they are not numbered. */
    default int states(Space space) {
        return space.size();
    }

    /** Returns what users should know of how a space was read, and of searching it for these goals. */
    default List<String> notes(Space space, LongStream goals) {
        return List.of();
    }

    /** Names what a space holds that other programs may treat differently. */
    default List<String> features(Space space) {
        return List.of();
    }

    /** Returns the most states that the oracle may reach for a query: by default, enough for the 8-puzzle. */
    default int oracleBudget(Space space) {
        return 500_000;
    }

    /** Returns what draws a small picture of a space for the report. */
    default Optional<Supplier<BufferedImage>> thumbnail(Space space) {
        return Optional.empty();
    }

    /** Returns the map on which {@code show} draws a search. */
    default Optional<Scene> scene(Space space) {
        return Optional.empty();
    }

    /** Returns the inputs on which {@code verify} tries algorithms and heuristics. */
    default List<InputKind> samples() {
        return List.of();
    }
}
