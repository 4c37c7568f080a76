package org.fringelab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TexFilesTest {
    @Test
    void eachEditedVersionIsKeptAndNoOther(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("time.tex");
        TexFiles.write(file, "first\n");
        TexFiles.write(file, "second\n");
        assertThat(folder.toFile().list()).containsExactly("time.tex");
        Files.writeString(file, Files.readString(file).replace("second", "mine"));
        TexFiles.write(file, "third\n");
        Files.writeString(file, "wholly mine");
        TexFiles.write(file, "fourth\n");
        assertThat(file).content().startsWith("fourth\n%");
        assertThat(folder.resolve("time.edited-1.tex")).content().startsWith("mine\n");
        assertThat(folder.resolve("time.edited-2.tex")).hasContent("wholly mine");
    }
}
