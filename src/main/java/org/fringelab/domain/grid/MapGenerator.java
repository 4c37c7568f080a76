package org.fringelab.domain.grid;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded maps. A seed gives the same map on every machine and every Java. */
public enum MapGenerator {
    /** Single blocked cells, each with the probability {@code density}. */
    RANDOM(0.25, 1),
    /** Square rooms {@code scale} cells wide, all connected by doors; {@code density} is the share of spare doors shut. */
    ROOMS(0.2, 7),
    /** A maze with no loops, whose corridors are {@code scale} cells wide. */
    MAZE(0, 1),
    /** Noise of the given {@code density}, smoothed by a cellular automaton. */
    CAVES(0.44, 1);

    static final byte FREE = '.';
    static final byte WALL = '@';
    private static final int SMOOTHING_ROUNDS = 4;

    private final double density;
    private final int scale;

    MapGenerator(double density, int scale) {
        this.density = density;
        this.scale = scale;
    }

    /** Returns the density used unless another is given. */
    public double defaultDensity() {
        return density;
    }

    /** Returns the scale used unless another is given. */
    public int defaultScale() {
        return scale;
    }

    /** Makes a map with the default density and scale. */
    public GridMap generate(int width, int height, long seed) {
        return generate(width, height, density, scale, seed);
    }

    /**
     * Makes a map.
     *
     * @throws IllegalArgumentException if the size, density or scale is out of range
     */
    public GridMap generate(int width, int height, double density, int scale, long seed) {
        GridMap.requireSize(width, height, IllegalArgumentException::new);
        if (!(density >= 0 && density <= 1) || scale < 1 || scale > GridMap.MAX_SIDE) {
            throw new IllegalArgumentException("density must be from 0 to 1, and scale from 1 to " + GridMap.MAX_SIDE);
        }
        byte[][] cells = new byte[height][width];
        Random random = random(seed);
        return new GridMap(
                switch (this) {
                    case RANDOM -> scatter(cells, density, random);
                    case CAVES -> smooth(scatter(cells, density, random));
                    case ROOMS -> new Chambers(cells, scale, 1, random).connect(1 - density);
                    case MAZE -> new Chambers(cells, scale, scale, random).connect(0);
                });
    }

    /** Scrambles the seed first, because {@link Random} starts alike from seeds 1, 2, 3. */
    static Random random(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    private static byte[][] scatter(byte[][] cells, double density, Random random) {
        for (byte[] row : cells) {
            for (int x = 0; x < row.length; x++) {
                row[x] = random.nextFloat() < density ? WALL : FREE;
            }
        }
        return cells;
    }

    /** Each round, a cell follows the majority of the nine around it; beyond the edge is wall. */
    private static byte[][] smooth(byte[][] noise) {
        byte[][] cells = noise;
        int width = cells[0].length;
        int[] freeInColumn = new int[width + 2];
        for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
            byte[][] next = new byte[cells.length][width];
            for (int y = 0; y < cells.length; y++) {
                Arrays.fill(freeInColumn, 0);
                for (int row = Math.max(0, y - 1); row <= Math.min(cells.length - 1, y + 1); row++) {
                    for (int x = 0; x < width; x++) {
                        freeInColumn[x + 1] += cells[row][x] == FREE ? 1 : 0;
                    }
                }
                for (int x = 0; x < width; x++) {
                    next[y][x] = freeInColumn[x] + freeInColumn[x + 1] + freeInColumn[x + 2] >= 5 ? FREE : WALL;
                }
            }
            cells = next;
        }
        return cells;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
