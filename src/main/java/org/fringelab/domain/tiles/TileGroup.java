package org.fringelab.domain.tiles;

import java.util.stream.IntStream;

/**
 * What one pattern database solves: some tiles, which are known by their homes, and the positions among which the blank
 * must end. A <em>placement</em> holds each tile's position in {@link #bits} bits, in the order of their homes.
 *
 * @param homes a bit for each tile's home
 * @param blanks a bit for each position that the blank can reach in the goal without moving these tiles
 */
record TileGroup(int width, int height, int homes, int blanks) {
    /** Up to this many bits, a placement is its own index, which is quicker to find and wastes little. */
    private static final int DIRECT_BITS = 25;

    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    /** Returns the group of these homes, with the blank's home at a position. */
    static TileGroup of(int width, int height, int homes, int blank) {
        return new TileGroup(width, height, homes, new Neighbours(width, height).region(1 << blank, homes));
    }

    /** Returns the bits that hold a position on a board of this many cells. */
    static int bits(int cells) {
        return cells <= 16 ? 4 : 5;
    }

    int bits() {
        return bits(width * height);
    }

    int tiles() {
        return Integer.bitCount(homes);
    }

    String name() {
        return width + "x" + height + "-" + Integer.toHexString(homes) + "-" + Integer.toHexString(blanks);
    }

    /** Returns the placement in which every tile is at home. */
    int solved() {
        int placement = 0;
        for (int rest = homes, shift = 0; rest != 0; rest &= rest - 1, shift += bits()) {
            placement |= Integer.numberOfTrailingZeros(rest) << shift;
        }
        return placement;
    }

    boolean isDirect() {
        return bits() * tiles() <= DIRECT_BITS;
    }

    /** Returns the number of placements in which no two tiles share a position. */
    int placements() {
        return IntStream.range(0, tiles()).map(taken -> width * height - taken).reduce(1, Math::multiplyExact);
    }

    /** Returns the size of the table. */
    int entries() {
        return isDirect() ? 1 << (bits() * tiles()) : placements();
    }

    /** Returns a placement's entry. In a large table, each tile gives a digit: its position among those still free. */
    int index(int placement) {
        if (isDirect()) {
            return placement;
        }
        int bits = bits();
        int index = 0;
        int taken = 0;
        int rest = placement;
        for (int free = width * height, last = free - tiles(); free > last; free--, rest >>>= bits) {
            int position = rest & ((1 << bits) - 1);
            index = index * free + position - Integer.bitCount(taken & ((1 << position) - 1));
            taken |= 1 << position;
        }
        return index;
    }

    /** Undoes {@link #index}. */
    int placement(int index) {
        if (isDirect()) {
            return index;
        }
        // A byte for each later tile. Putting an earlier tile back moves on by one all that are at or after it.
        long positions = 0;
        int rest = index;
        for (int tile = tiles() - 1; tile >= 0; tile--) {
            int digit = rest % (width * height - tile);
            rest /= width * height - tile;
            positions += (((positions | (EACH_BYTE << 7)) - digit * EACH_BYTE) >>> 7) & EACH_BYTE;
            positions = (positions << Byte.SIZE) | digit;
        }
        int placement = 0;
        for (int tile = 0; tile < tiles(); tile++) {
            placement |= ((int) (positions >>> (Byte.SIZE * tile)) & 255) << (bits() * tile);
        }
        return placement;
    }

    /** Steps between sets of positions, each a bit. */
    record Neighbours(int width, int board, int notFirstColumn, int notLastColumn) {
        Neighbours(int width, int height) {
            this(width, (1 << (width * height)) - 1, ((1 << (width * height)) - 1) / ((1 << width) - 1));
        }

        private Neighbours(int width, int board, int firstColumn) {
            this(width, board, board & ~firstColumn, board & ~(firstColumn << (width - 1)));
        }

        int of(int positions) {
            return (positions >>> width)
                    | ((positions << width) & board)
                    | ((positions & notFirstColumn) >>> 1)
                    | ((positions & notLastColumn) << 1);
        }

        /** Returns all that can be reached from some positions, around those that are taken. */
        int region(int positions, int taken) {
            int region = positions;
            for (int before = 0; region != before; region |= of(region) & ~taken) {
                before = region;
            }
            return region;
        }
    }
}
