package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.fringelab.io.Fields;
import org.fringelab.io.TextFile;

/** What a jar holds, with the helpers on its {@code Class-Path}. Dates and the build tool's own notes do not count. */
final class JarContents {
    private final Set<String> files = new LinkedHashSet<>();
    private final List<String> entries = new ArrayList<>();

    JarContents(Path jar) {
        add(jar.toAbsolutePath().normalize());
    }

    /** Returns the paths of the jar and its helpers. */
    List<String> files() {
        return List.copyOf(files);
    }

    String sha256() {
        return Digests.ofAll(entries.stream());
    }

    private void add(Path place) {
        try {
            if (Files.isDirectory(place)) {
                addFolder(place);
            } else if (files.add(place.toString())) {
                addJar(place);
            }
        } catch (IOException e) {
            throw TextFile.unreadable(place, e);
        }
    }

    private void addFolder(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            // The folder may be the project's own, with results in it.
            for (Path file : all.filter(each -> each.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                files.add(file.toString());
                entries.add(Digests.ofFile(file));
            }
        }
    }

    private void addJar(Path file) throws IOException {
        Digests.stamp(file);
        try (var jar = new JarFile(file.toFile())) {
            jar.stream()
                    .filter(entry -> !entry.getName().matches(".*/|META-INF/(MANIFEST\\.MF|maven/.*)"))
                    .map(entry -> entry.getName() + " " + entry.getSize() + " " + entry.getCrc())
                    .sorted()
                    .forEach(entries::add);
            var manifest = jar.getManifest();
            String helpers =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            for (String helper : Fields.split(helpers == null ? "" : helpers)) {
                // A helper is named by a URL, and Java skips one that is missing.
                String path = URLDecoder.decode(
                        helper.replaceFirst("^file:", "")
                                .replaceAll("%(?!\\p{XDigit}{2})", "%25")
                                .replace("+", "%2B"),
                        UTF_8);
                Path found = file.resolveSibling(path).normalize();
                if (Files.exists(found)) {
                    add(found);
                }
            }
        }
    }
}
