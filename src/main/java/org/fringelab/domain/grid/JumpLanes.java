package org.fringelab.domain.grid;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import org.fringelab.domain.grid.Terrain.Medium;

/**
 * A map as one bit per cell, turned so that travel in one straight direction runs up the bits. One read then scans 56
 * cells for the next that stops a jump: a wall, the goal, or a cell with a forced neighbour. No distances are stored.
 */
final class JumpLanes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int BLOCK = 56;

    private final int origin;
    private final int perX;
    private final int perY;
    private final byte[] free;
    private final byte[] stops;
    private int goalByte;
    private byte stopsBesideGoal;

    JumpLanes(GridSpace grid, Medium medium, Move heading) {
        GridMap map = grid.map();
        boolean horizontal = heading.dx() != 0;
        int length = horizontal ? map.width() : map.height();
        int lanes = horizontal ? map.height() : map.width();
        // A blocked cell ends each lane, and blocked lanes lie on both sides of the map.
        int lane = length + 1;
        int forward = heading.dx() + heading.dy();
        origin = lane + 1 + (forward > 0 ? 0 : length - 1);
        perX = horizontal ? forward : lane;
        perY = horizontal ? lane : forward;

        boolean[] passable = grid.movement().terrain().charactersOf(medium);
        int size = (lanes + 2) * lane + 2;
        var cells = new BitSet(size);
        for (int y = 0; y < map.height(); y++) {
            byte[] row = map.cells(y);
            for (int x = 0; x < row.length; x++) {
                cells.set(position(x, y), passable[row[x]]);
            }
        }
        free = Arrays.copyOf(cells.toByteArray(), size / Byte.SIZE + 4 * Long.BYTES);
        stops = new byte[free.length];
        for (int at = (lane + 1) & -Byte.SIZE; at <= size - lane; at += BLOCK) {
            long forced = opening(at + lane) | opening(at - lane);
            WORDS.set(stops, at / Byte.SIZE, forced | ~read(free, at));
        }
        stopsBesideGoal = stops[goalByte];
    }

    /** Returns the cells from here on that are free, and follow a blocked one. */
    private long opening(int at) {
        return at > 0 ? read(free, at) & ~read(free, at - 1) : opening(1) << (1 - at);
    }

    private static long read(byte[] bits, int at) {
        return (long) WORDS.get(bits, at >>> 3) >>> (at & 7);
    }

    int position(int x, int y) {
        return origin + x * perX + y * perY;
    }

    int offset(Move move) {
        return move.dx() * perX + move.dy() * perY;
    }

    /** Makes jumps stop at this position, and no longer at the last goal. Position 0 lies off the map. */
    void aimAt(int goal) {
        stops[goalByte] = stopsBesideGoal;
        goalByte = goal >>> 3;
        stopsBesideGoal = stops[goalByte];
        stops[goalByte] = (byte) (stopsBesideGoal | 1 << (goal & 7));
    }

    /** Returns the number of steps from a position to the next stop, or 0 if that is a wall. */
    int stepsToJumpPoint(int from) {
        int at = from + 1;
        long block = read(stops, at);
        while (block == 0) {
            at += BLOCK;
            block = read(stops, at);
        }
        return (Long.lowestOneBit(block) & read(free, at)) == 0 ? 0 : at - from + Long.numberOfTrailingZeros(block);
    }

    long bytes() {
        return 2L * free.length;
    }
}
