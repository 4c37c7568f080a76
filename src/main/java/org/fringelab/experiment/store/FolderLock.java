package org.fringelab.experiment.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.fringelab.io.InputException;

/** Keeps two runs from writing into one folder, and frees the folder however a run ends. */
final class FolderLock {
    private static final Duration BEAT = Duration.ofSeconds(2);
    private static final int MISSED_BEATS = 5;

    private FolderLock() {}

    static Closeable take(Path folder) throws IOException {
        var channel = FileChannel.open(folder.resolve(".lock"), CREATE, WRITE);
        try {
            if (channel.tryLock() != null) {
                return channel;
            }
        } catch (OverlappingFileLockException heldInThisJvm) {
            // It is refused below, like one that another process holds.
        } catch (IOException noLocksHere) {
            channel.close();
            return takeWithoutLocks(folder, BEAT);
        }
        channel.close();
        throw busy(folder);
    }

    /**
     * Lustre and some NFS mounts have no locks. There a run holds the folder by a file that it keeps changing, so one
     * that stays the same was left by a run that was killed. No two machines' clocks are compared.
     */
    static Closeable takeWithoutLocks(Path folder, Duration beat) throws IOException {
        Path file = folder.resolve(".running");
        String seen = read(file);
        for (int waited = 0; Files.exists(file) && waited < MISSED_BEATS; waited++) {
            Uninterruptibles.sleepUninterruptibly(beat);
            if (!read(file).equals(seen) && Files.exists(file)) {
                throw busy(folder);
            }
        }
        try {
            Files.deleteIfExists(file);
            Files.writeString(file, UUID.randomUUID().toString(), CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw busy(folder);
        }
        // Slurm ends a task at its time limit with a signal that lets this happen.
        file.toFile().deleteOnExit();
        var timer = Executors.newSingleThreadScheduledExecutor();
        var beats =
                timer.scheduleAtFixedRate(() -> change(file), beat.toMillis(), beat.toMillis(), TimeUnit.MILLISECONDS);
        return () -> {
            beats.cancel(false);
            timer.shutdown();
            Files.deleteIfExists(file);
        };
    }

    private static String read(Path file) throws IOException {
        try {
            return Files.readString(file);
        } catch (NoSuchFileException e) {
            return "";
        }
    }

    private static InputException busy(Path folder) {
        return new InputException(folder, "another run is writing here; wait for it, or choose another --out");
    }

    private static void change(Path file) {
        try {
            Files.writeString(file, UUID.randomUUID().toString(), WRITE);
        } catch (IOException e) {
            // The next beat tries again. If the disk stays unwritable, saving a row ends the run.
        }
    }
}
