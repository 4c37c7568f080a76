package org.fringelab.experiment.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.graph.Traverser;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.catalog.SourceTokens;
import org.fringelab.io.Digests;
import org.fringelab.io.TextFile;
import org.fringelab.search.Search;

/**
 * Fringelab's own searching code. People edit it in a checkout, where the version number stays the same. It is hashed in
 * parts: each domain, each algorithm, and the core that every search uses. The core takes in the workers, whose flags and
 * timing bear on every row.
 */
final class SearchCode {
    /** The build puts the sources here. An IDE may not, and then the class files stand for them. */
    private static final String SOURCES = "META-INF/fringelab/sources";

    private static final String CORE = "core";

    /** A flag for the compiler names methods as {@code Type::name}, and does not use them. */
    private static final Pattern PART = Pattern.compile(
            "org/fringelab/(?:search|heuristic|experiment/run/worker|(algorithm|domain)/(\\w++)(?![\\w.]*::))"
                    .replace("/", "[./\\\\]"));

    private final Map<String, String> texts = new TreeMap<>();
    private final Map<String, Set<String>> uses = new HashMap<>();
    private final Map<String, String> hashes = new HashMap<>();

    /** Reads a folder of classes or a jar. */
    SearchCode(Path classes) {
        try (var jar = Files.isDirectory(classes) ? null : FileSystems.newFileSystem(classes)) {
            Path root = jar == null ? classes : jar.getPath("/");
            Path top = Files.isDirectory(root.resolve(SOURCES)) ? root.resolve(SOURCES) : root;
            try (Stream<Path> files = Files.walk(top.resolve("org/fringelab"))) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    Matcher part = PART.matcher(top.relativize(file).toString());
                    if (part.lookingAt()) {
                        String text = Files.readString(file, ISO_8859_1);
                        boolean source = file.toString().endsWith(".java");
                        texts.merge(
                                name(part), source ? SourceTokens.of(text).replace(" . ", ".") : text, String::concat);
                    }
                }
            }
        } catch (IOException e) {
            throw TextFile.unreadable(classes, e);
        }
    }

    static SearchCode running() {
        try {
            var code = Search.class.getProtectionDomain().getCodeSource();
            return new SearchCode(Path.of(code.getLocation().toURI()));
        } catch (URISyntaxException e) {
            throw new AssertionError("a class path entry is a URI", e);
        }
    }

    private static String name(Matcher part) {
        return part.group(1) == null ? CORE : part.group(1) + " " + part.group(2);
    }

    String core() {
        return Digests.of(texts.getOrDefault(CORE, ""));
    }

    /** Hashes the domains and algorithms that a class of ours is or uses. */
    String behind(Class<?> type) {
        return hashes.computeIfAbsent(type.getName(), name -> {
            try (var bytes = type.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                return hash(named(bytes == null ? name : new String(bytes.readAllBytes(), ISO_8859_1)));
            } catch (IOException e) {
                throw new IllegalStateException("cannot read the class " + name, e);
            }
        });
    }

    /** Hashes a plug-in, with the domains and algorithms of ours that it uses. */
    String behind(Plugin plugin) {
        return hashes.computeIfAbsent(plugin.sha256(), sha256 -> {
            var used = new TreeSet<String>();
            plugin.forEachClass(bytes -> used.addAll(named(new String(bytes, ISO_8859_1))));
            return Digests.of(sha256, hash(used));
        });
    }

    String hash(Collection<String> parts) {
        var reached = new TreeSet<String>();
        Traverser.forGraph(this::uses).breadthFirst(parts).forEach(reached::add);
        reached.remove(CORE);
        return Digests.ofAll(reached.stream().map(texts::get));
    }

    private Set<String> named(String text) {
        var parts = new TreeSet<String>();
        for (Matcher part = PART.matcher(text); part.find(); ) {
            parts.add(name(part));
        }
        parts.retainAll(texts.keySet());
        return parts;
    }

    /** Algorithms share a package, and so name each other without an import. */
    private Set<String> uses(String part) {
        return uses.computeIfAbsent(part, unused -> {
            String text = texts.getOrDefault(part, "");
            return named(
                    part.startsWith("algorithm")
                            ? text + text.replaceAll("\\b[A-Z]", " org.fringelab.algorithm.$0")
                            : text);
        });
    }
}
