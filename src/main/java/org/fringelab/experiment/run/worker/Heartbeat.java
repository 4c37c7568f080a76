package org.fringelab.experiment.run.worker;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * Tells the parent which query a worker is on, even after the worker has hung or died, and whether it runs at all. It is
 * two words of shared memory, so a beat costs no system call and wakes nobody.
 */
final class Heartbeat {
    static final int BYTES = 2 * Long.BYTES;

    /** The position while a worker loads and preprocesses. */
    static final int PREPARING = -1;

    /** The position while a worker searches a stand-in query. */
    static final int STAND_IN = -2;

    private final ByteBuffer words;
    private long beats;

    Heartbeat(ByteBuffer words) {
        this.words = words;
    }

    static Heartbeat in(Path file) throws IOException {
        try (var shared = new RandomAccessFile(file.toFile(), "rw")) {
            return new Heartbeat(shared.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, BYTES));
        }
    }

    void beat(int position) {
        words.putLong(0, ++beats << Integer.SIZE | Integer.toUnsignedLong(position));
    }

    /** Returns a value that differs after each beat. */
    long last() {
        return words.getLong(0);
    }

    int position() {
        return (int) last();
    }

    void tick() {
        words.putLong(Long.BYTES, ticks() + 1);
    }

    /** Returns a count that stands still while the worker is suspended or collects garbage. */
    long ticks() {
        return words.getLong(Long.BYTES);
    }
}
