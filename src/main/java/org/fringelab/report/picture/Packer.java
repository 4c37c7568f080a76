package org.fringelab.report.picture;

import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;

/** Packs whole numbers for the player: as zigzag varints, deflated, in Base64. {@code unpack.js} reads them. */
final class Packer {
    private final ByteArrayList bytes = new ByteArrayList();

    Packer add(long number) {
        long rest = number < 0 ? -2 * number - 1 : 2 * number;
        for (; rest >= 128; rest /= 128) {
            bytes.add((byte) (128 + rest % 128));
        }
        bytes.add((byte) rest);
        return this;
    }

    String pack() {
        return pack(bytes.toByteArray());
    }

    static String pack(byte[] bytes) {
        var packed = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
