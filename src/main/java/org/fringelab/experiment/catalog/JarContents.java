package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.fringelab.io.Digests;
import org.fringelab.io.Fields;
import org.fringelab.io.TextFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** What a jar holds, with the helpers on its {@code Class-Path}. Dates, line numbers and the build tool's own notes do not count. */
final class JarContents {
    private static final Pattern IGNORED = Pattern.compile(".*/|.*\\.java|META-INF/(MANIFEST\\.MF|maven/.*)");

    private final Path main;
    private final Set<String> files = new LinkedHashSet<>();
    private final List<String> entries = new ArrayList<>();
    private final Set<String> classes = new HashSet<>();

    JarContents(Path jar) {
        main = jar.toAbsolutePath().normalize();
        add(main);
    }

    /** Returns the paths of the jar and its helpers. */
    List<String> files() {
        return List.copyOf(files);
    }

    /** Returns the classes that {@link AccessRewriter} changes, by name. */
    Map<String, byte[]> rewritten() {
        var rewritten = new HashMap<String, byte[]>();
        // A class may be there in several copies, or for several Javas. Only a loader knows which one runs.
        try (var loader = new URLClassLoader(new URL[] {main.toUri().toURL()}, null)) {
            for (String name : classes) {
                try (InputStream in = loader.getResourceAsStream(name + ".class")) {
                    if (in != null) {
                        AccessRewriter.rewrite(in.readAllBytes())
                                .ifPresent(code -> rewritten.put(name.replace('/', '.'), code));
                    }
                } catch (RuntimeException damaged) {
                    // The JVM says so, if the class is ever used.
                }
            }
        } catch (IOException e) {
            throw TextFile.unreadable(main, e);
        }
        return rewritten;
    }

    String sha256() {
        return Digests.ofAll(entries.stream());
    }

    /** Passes on each entry of a jar with its name, in the order of the names. Any other file is one entry. */
    static void read(Path file, BiConsumer<String, byte[]> action) {
        try (var jar = isJar(file) ? new ZipFile(file.toFile()) : null) {
            if (jar == null) {
                action.accept(String.valueOf(file.getFileName()), Files.readAllBytes(file));
                return;
            }
            for (String name : jar.stream().map(ZipEntry::getName).sorted().toList()) {
                action.accept(name, jar.getInputStream(jar.getEntry(name)).readAllBytes());
            }
        } catch (IOException e) {
            throw TextFile.unreadable(file, e);
        }
    }

    private static boolean isJar(Path file) {
        return file.toString().matches("(?i).*\\.(jar|zip)");
    }

    private void add(Path file) {
        if (!files.add(file.toString())) {
            return;
        }
        Digests.stamp(file);
        read(file, (name, bytes) -> {
            if (!IGNORED.matcher(name).matches()) {
                entries.add(name + " " + Hashing.sha256().hashBytes(name.endsWith(".class") ? addClass(bytes) : bytes));
            }
        });
        try (var jar = isJar(file) ? new JarFile(file.toFile()) : null) {
            var manifest = jar == null ? null : jar.getManifest();
            String urls = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            for (String url : Fields.split(urls == null ? "" : urls)) {
                addHelper(file, url);
            }
        } catch (IOException e) {
            throw TextFile.unreadable(file, e);
        }
    }

    /** Returns a class without its line numbers, which a comment moves. */
    private byte[] addClass(byte[] type) {
        try {
            ClassReader reader = AccessRewriter.readerOf(type);
            classes.add(reader.getClassName());
            var writer = new ClassWriter(0);
            reader.accept(writer, ClassReader.SKIP_DEBUG);
            return writer.toByteArray();
        } catch (RuntimeException damaged) {
            return type;
        }
    }

    /** A helper is a jar or a folder, and Java skips one that is missing. */
    private void addHelper(Path jar, String url) throws IOException {
        String escaped = url.replaceFirst("^file:", "")
                .replaceAll("%(?!\\p{XDigit}{2})", "%25")
                .replace("+", "%2B");
        Path helper = jar.resolveSibling(URLDecoder.decode(escaped, UTF_8)).normalize();
        if (Files.exists(helper)) {
            // A folder that holds the jar is the project's own, with results and notes in it.
            String ending = jar.startsWith(helper) ? ".class" : "";
            try (Stream<Path> all = Files.walk(helper, FileVisitOption.FOLLOW_LINKS)) {
                all.filter(file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                        .sorted()
                        .forEach(this::add);
            }
        }
    }
}
