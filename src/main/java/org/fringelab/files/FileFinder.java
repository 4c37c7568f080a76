package org.fringelab.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.fringelab.data.DataFolder;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/**
 * Finds the files that a config's paths name. A path may hold {@code ~}, {@code ${VARIABLES}} and globs, and may lead
 * into a zip file.
 *
 * @param base the folder that relative paths start from
 */
public record FileFinder(Path base, Map<String, String> environment) {
    /** The most files that one path may name. */
    private static final int MAX_FILES = 100_000;

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");
    private static final Pattern GLOB = Pattern.compile("[*?\\[{]");

    /** Returns the path with {@code ~} and variables replaced, from the base. */
    public Path expand(String path) {
        return pattern(path).toPath();
    }

    public String absolute(String path) {
        return pattern(path).getAbsolutePath();
    }

    /** Globs are left as they are. That takes a {@code File}, since on Windows no {@code Path} may hold one. */
    private File pattern(String path) {
        // A file that is really called so wins.
        if (fromBase(path).exists()) {
            return fromBase(path);
        }
        String text = VARIABLE.matcher(path).replaceAll(match -> Matcher.quoteReplacement(variable(match.group(1))));
        boolean atHome = text.equals("~") || text.startsWith("~/") || text.startsWith("~" + File.separator);
        return fromBase(atHome ? DataFolder.home(environment) + text.substring(1) : text);
    }

    private File fromBase(String path) {
        var file = new File(path);
        boolean rooted = file.isAbsolute() || file.getPath().startsWith(File.separator);
        return rooted || base.toString().isEmpty() ? file : new File(base.toFile(), path);
    }

    private String variable(String name) {
        if (name.equals(DataFolder.VARIABLE)) {
            return DataFolder.of(environment).root().toString();
        }
        String value = environment.getOrDefault(name, "");
        if (value.isEmpty()) {
            throw new InputException("the environment variable " + name + " is not set");
        }
        return value;
    }

    /** Returns the one file that a path names. */
    public Path one(String path) {
        File pattern = pattern(path);
        if (pattern.isDirectory()) {
            throw new InputException(pattern.toPath(), "is a folder, not a file");
        }
        if (fromBase(path).isFile()) {
            return pattern.toPath();
        }
        List<Path> found = find(path, List.of(""));
        if (found.size() > 1) {
            throw new InputException(Fields.quote(path) + " must name one file, not " + found.size());
        }
        return found.get(0);
    }

    /** Returns the files in order of their paths. A folder or zip file stands for all in it with these endings. */
    public List<Path> find(String path, List<String> endings) {
        File pattern = pattern(path);
        var segments = new ArrayDeque<String>();
        File existing = pattern;
        for (; existing != null && !existing.exists(); existing = existing.getParentFile()) {
            segments.push(existing.getName());
        }
        if (existing == null && pattern.isAbsolute()) {
            throw missing(pattern, endings);
        }
        Path start = existing == null ? Path.of("") : existing.toPath();
        var found = new ArrayList<Path>();
        try {
            List<Path> matches = List.of(start);
            for (String segment : segments) {
                var next = new ArrayList<Path>();
                for (Path match : matches) {
                    next.addAll(step(Location.inside(match), segment));
                }
                matches = capped(next.stream(), path);
            }
            for (Path match : matches) {
                Path folder = Location.inside(match);
                found.addAll(Files.isDirectory(folder) ? filesIn(folder, endings) : List.of(match));
            }
        } catch (IOException e) {
            throw TextFile.unreadable(start, e);
        } catch (UncheckedIOException e) {
            throw TextFile.unreadable(start, Objects.requireNonNull(e.getCause()));
        } catch (PatternSyntaxException e) {
            throw new InputException(Fields.quote(path) + " is not a valid glob: " + e.getDescription());
        }
        if (found.isEmpty()) {
            throw missing(pattern, endings);
        }
        return capped(found.stream().distinct(), path);
    }

    /**
     * Returns an absolute path as it is if it names something. Otherwise it returns the longest end of it that does, from
     * the base or a folder above, since a project is moved as a whole.
     */
    public String followMove(String path) {
        int first = namesSomething(path) ? -1 : path.indexOf(File.separatorChar);
        for (int at = first; at >= 0; at = path.indexOf(File.separatorChar, at + 1)) {
            String end = path.substring(at + 1);
            // From a folder high above, a leading ** would walk the whole disk.
            for (Path above = base; above != null && !end.startsWith("**"); above = above.getParent()) {
                String moved = new File(above.toFile(), end).getPath();
                if (namesSomething(moved)) {
                    return moved;
                }
            }
        }
        return path;
    }

    private boolean namesSomething(String path) {
        try {
            return pattern(path).exists() || !find(path, List.of("")).isEmpty();
        } catch (InputException nothing) {
            return false;
        }
    }

    /** Tells whether a file's name has one of some endings, in any letter case and gzipped or not. */
    public static boolean endsIn(Path file, List<String> endings) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return endings.stream().anyMatch(ending -> name.endsWith(ending) || name.endsWith(ending + ".gz"));
    }

    /** A broken link stays in, so that reading it fails. Without it, the set would silently be smaller. */
    private static List<Path> filesIn(Path folder, List<String> endings) throws IOException {
        return below(folder, Integer.MAX_VALUE).stream()
                .filter(file -> !Files.isDirectory(file) && endsIn(file, endings))
                .toList();
    }

    private static List<Path> step(Path folder, String segment) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        if (holds(folder, segment)) {
            return List.of(folder.resolve(segment));
        }
        if (segment.equals("**")) {
            return Stream.concat(
                            Stream.of(folder),
                            below(folder, Integer.MAX_VALUE).stream().filter(Files::isDirectory))
                    .toList();
        }
        if (!GLOB.matcher(segment).find()) {
            return List.of();
        }
        PathMatcher glob = folder.getFileSystem().getPathMatcher("glob:" + segment);
        return below(folder, 1).stream()
                .filter(file -> glob.matches(file.getFileName()))
                .toList();
    }

    private static boolean holds(Path folder, String name) {
        try {
            return Files.exists(folder.resolve(name));
        } catch (InvalidPathException notAName) {
            return false;
        }
    }

    /** Hidden files are left out, such as the {@code ._x.map} that macOS adds to archives. */
    private static List<Path> below(Path folder, int depth) throws IOException {
        try (Stream<Path> files = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            Stream<Path> visible = files.skip(1).filter(file -> !hidden(folder.relativize(file)));
            return List.copyOf(new TreeSet<>(capped(visible, folder.toString())));
        }
    }

    private static boolean hidden(Path relative) {
        for (Path segment : relative) {
            if (segment.toString().startsWith(".")) {
                return true;
            }
        }
        return false;
    }

    private static List<Path> capped(Stream<Path> files, String path) {
        List<Path> list = files.limit(MAX_FILES + 1).toList();
        if (list.size() > MAX_FILES) {
            throw new InputException(Fields.quote(path) + " leads to more than " + MAX_FILES + " files");
        }
        return list;
    }

    private InputException missing(File pattern, List<String> endings) {
        String cause;
        if (pattern.exists()) {
            cause = "holds no " + String.join(" or ", endings) + " file";
        } else {
            cause = GLOB.matcher(pattern.toString()).find() ? "matches no file" : "no such file";
        }
        return new InputException(
                pattern + ": " + cause + DataFolder.of(environment).advice(leadingPath(pattern)));
    }

    /** Returns as much of a pattern as a path can hold. */
    private static Path leadingPath(File pattern) {
        try {
            return pattern.toPath();
        } catch (InvalidPathException notAPath) {
            File parent = pattern.getParentFile();
            return parent == null ? Path.of("") : leadingPath(parent);
        }
    }
}
