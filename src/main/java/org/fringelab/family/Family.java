package org.fringelab.family;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.fringelab.io.InputException;
import org.fringelab.report.picture.Scene;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.verify.samples.InputKind;

/**
 * Everything that is particular to one kind of domain. A subclass holds no static object, so that asking for one
 * part loads no library that another part needs.
 */
public class Family {
    private final String name;
    private final Class<? extends Space> type;

    /** Takes its {@code domain} cell in results, and the type of its spaces. */
    protected Family(String name, Class<? extends Space> type) {
        this.name = name;
        this.type = type;
    }

    /** Returns its {@code domain} cell in results. */
    public final String name() {
        return name;
    }

    /** Tells whether a space is of this family's type. */
    public final boolean owns(Space space) {
        return type.isInstance(space);
    }

    /** Returns the kinds of file that it reads. */
    public List<FileKind> files() {
        return List.of();
    }

    /** Returns what {@code generate} can make of it. */
    public List<GeneratorType> generators() {
        return List.of();
    }

    /** Returns the config's keys that sweep its settings. Each takes a list, and is a column in results. */
    public List<SweepAxis> axes() {
        return List.of();
    }

    /** Returns the heuristics and algorithms that work only on its spaces. */
    public List<BuiltIn> builtIns() {
        return List.of();
    }

    /** Finds the files of a command line that only serve another: by that file, and then by the key that takes them. */
    public Map<Path, Map<String, List<Path>>> companions(Map<Path, FileKind> files) {
        return Map.of();
    }

    /** Reads a state as {@code --from} and {@code --to} give it. */
    public long parse(Space space, String text) {
        if (space instanceof WideSpace wide) {
            return wide.parse(text);
        }
        throw new InputException("this file has its own queries; pick one with --instance");
    }

    /** Says why a query cannot be searched. */
    public Optional<String> objection(Space space, Query query) {
        return Optional.empty();
    }

    /** Returns the number of states as users would count them, or 0 if they are not numbered. */
    public int states(Space space) {
        return space.size();
    }

    /** Returns what users should know of how a space was read, and of searching it for these goals. */
    public List<String> notes(Space space, LongStream goals) {
        return List.of();
    }

    /** Names what a space holds that other programs may treat differently. */
    public List<String> features(Space space) {
        return List.of();
    }

    /** Returns how its queries are written for other programs. */
    public InstanceFiles instanceFiles() {
        return new InstanceFiles("queries");
    }

    /** Returns the most states that the oracle may reach for a query: by default, enough for the 8-puzzle. */
    public int oracleBudget(Space space) {
        return 500_000;
    }

    /** Returns what draws a small picture of a space for the report. */
    public Optional<Supplier<BufferedImage>> thumbnail(Space space) {
        return Optional.empty();
    }

    /** Returns the map on which {@code show} draws a search. */
    public Optional<Scene> scene(Space space) {
        return Optional.empty();
    }

    /** Returns the inputs on which {@code verify} tries algorithms and heuristics. */
    public List<InputKind> samples() {
        return List.of();
    }
}
