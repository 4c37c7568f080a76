package org.fringelab.experiment.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderLockTest {
    @TempDir
    Path dir;

    @Test
    void withoutLocksAKilledRunsFolderIsTakenButNotALiveOnes() throws IOException {
        Files.writeString(dir.resolve(".running"), "left by a killed run");
        Closeable held = FolderLock.takeWithoutLocks(dir, Duration.ofMillis(1));
        try (held) {
            assertThatThrownBy(() -> FolderLock.takeWithoutLocks(dir, Duration.ofMillis(300)))
                    .hasMessageContaining("another run is writing here");
        }
        assertThat(dir).isEmptyDirectory();
    }
}
