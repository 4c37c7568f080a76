package org.fringelab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.results.ResultFiles;

/** Writes the LaTeX that authors include, and so may edit in place. A file's last line tells whether they have. */
final class TexFiles {
    private static final String SEAL = "% The next report replaces this file, and keeps an edited one beside it. ";

    private TexFiles() {}

    static void write(Path file, String text) throws IOException {
        keepIfEdited(file);
        ResultFiles.replace(file, sealed(text.endsWith("\n") ? text : text + "\n"));
    }

    /** Copies a file that is not as a report left it to {@code NAME.edited-1.tex}, or the next such name. */
    static void keepIfEdited(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return;
        }
        String text = new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
        if (!text.equals(sealed(text.substring(0, Math.max(0, text.lastIndexOf(SEAL)))))) {
            int number = 1;
            while (Files.exists(edited(file, number))) {
                number++;
            }
            Files.copy(file, edited(file, number));
        }
    }

    private static String sealed(String text) {
        return text + SEAL + Integer.toHexString(text.hashCode()) + "\n";
    }

    private static Path edited(Path file, int number) {
        return Path.of(file.toString().replaceFirst("tex$", "edited-" + number + ".tex"));
    }
}
