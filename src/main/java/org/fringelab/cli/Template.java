package org.fringelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;

/** The source files that {@code fringelab new} starts a user from. Each is a resource whose class is called {@code __NAME__}. */
enum Template {
    FRINGE,
    ASTAR,
    IDASTAR,
    BIDIRECTIONAL,
    ANYTIME,
    HEURISTIC,
    DOMAIN,
    PACKED;

    /** Java allows these as the names of variables, but not of classes. */
    private static final List<String> RESTRICTED = List.of("var", "yield", "record", "sealed", "permits");

    /** Writes a new file, and returns its path. */
    Path write(String typed, Path folder) {
        String name = typed.replaceFirst("\\.java$", "");
        if (!SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name) || RESTRICTED.contains(name)) {
            throw new InputException(
                    Fields.quote(typed) + " cannot name a Java class; use letters and digits, as in MyVariant");
        }
        String source = source();
        String code = source.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*|\"[^\"]*\"", "");
        if (Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(code).find()) {
            throw new InputException("the template itself uses the name " + name + "; try My" + name);
        }
        Path file = folder.resolve(name + ".java");
        try {
            Files.createDirectories(folder.toAbsolutePath());
            return Files.writeString(file, source.replace("__NAME__", name), CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new InputException(Path.of(e.getFile()), "exists already, and is left as it is");
        } catch (IOException e) {
            throw new InputException(file, "cannot be written: " + e);
        }
    }

    private String source() {
        String resource = "templates/" + name().toLowerCase(Locale.ROOT) + ".java.txt";
        try {
            return Resources.toString(Resources.getResource(Template.class, resource), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
