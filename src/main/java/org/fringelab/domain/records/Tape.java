package org.fringelab.domain.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Writes states into arrays of bytes, and reads them back. No state's bytes begin with all those of another. */
final class Tape {
    /** The length of a state that cannot be written. */
    static final int UNFIT = Integer.MAX_VALUE;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final Codec codec;
    private byte[] bytes = new byte[0];
    private int at;

    Tape(Codec codec) {
        this.codec = codec;
    }

    /** Returns the state's length, or {@link #UNFIT} if it overruns the array, or holds a null or text outside Latin-1. */
    int write(Object state, byte[] into, int from) {
        bytes = into;
        at = from;
        try {
            codec.write().invokeExact(this, state);
            return at - from;
        } catch (Error e) {
            throw e;
        } catch (Throwable unfit) {
            return UNFIT;
        }
    }

    Object read(byte[] written, int from) {
        bytes = written;
        at = from;
        try {
            return (Object) codec.read().invokeExact(this);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable checked) {
            throw new IllegalArgumentException("making a state threw " + checked, checked);
        }
    }

    /** Writes seven bits to a byte, and sets the eighth where more follow. */
    void putInt(int number) {
        int rest = number;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes[at++] = (byte) (rest | 128);
        }
        bytes[at++] = (byte) rest;
    }

    int takeInt() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[at++];
            number |= (next & 127) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    void putLong(long number) {
        LONGS.set(bytes, at, number);
        at += Long.BYTES;
    }

    long takeLong() {
        at += Long.BYTES;
        return (long) LONGS.get(bytes, at - Long.BYTES);
    }

    void putText(String text) {
        putInt(text.length());
        int all = 0;
        for (int place = 0; place < text.length(); place++) {
            all |= text.charAt(place);
            bytes[at + place] = (byte) text.charAt(place);
        }
        if (all > 255) {
            throw new IllegalArgumentException("a character is outside Latin-1");
        }
        at += text.length();
    }

    String takeText() {
        int length = takeInt();
        at += length;
        return new String(bytes, at - length, length, ISO_8859_1);
    }

    void putList(MethodHandle putItem, List<?> items) throws Throwable {
        putInt(items.size());
        for (Object item : items) {
            putItem.invokeExact(this, item);
        }
    }

    List<?> takeList(MethodHandle takeItem) throws Throwable {
        int size = takeInt();
        var items = new ArrayList<>(size);
        while (items.size() < size) {
            items.add((Object) takeItem.invokeExact(this));
        }
        return items;
    }
}
