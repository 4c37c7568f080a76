package org.fringelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.testing.Forked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HugeConfigTest {
    @Test
    void aMillionAndAHalfValuesAreRefusedBeforeTheyFillASmallHeap(@TempDir Path folder) throws IOException {
        String values = ("1,".repeat(1000) + "\n ").repeat(1500);
        Path config = Files.writeString(folder.resolve("huge.yaml"), "algorithms: [" + values + "1]\n");
        assertThat(new Forked().run("run", config, "--dry-run"))
                .contains("huge.yaml:1000: the file has over 1000000 values");
    }
}
