package org.fringelab.domain.grid;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.fringelab.io.Fields;

/**
 * What it costs to cross each map character. Unless given a price, {@code . G S} cost 1, {@code @ # O T} are blocked, and
 * {@code W} costs 1 but connects only to water. Any other letter or digit needs a price. A character with a price is
 * ground at that price.
 *
 * @param prices the cost of a step's length on each character: 0.001 to 10,000, with at most three decimals
 */
public record Terrain(Map<Character, BigDecimal> prices) implements Serializable {
    /** Every character that a map may hold. */
    public static final String CHARACTERS = ".@#ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    private static final String WALLS = "@#OT";
    private static final String WITH_USUAL_MEANING = ".GSW" + WALLS;

    /** The Moving AI rules, with no prices. */
    public static final Terrain USUAL = new Terrain(Map.of());

    /** Cells connect only within one medium. */
    enum Medium {
        BLOCKED,
        GROUND,
        WATER
    }

    private static final boolean[] KNOWN = new boolean[128];

    static {
        for (int i = 0; i < CHARACTERS.length(); i++) {
            KNOWN[CHARACTERS.charAt(i)] = true;
        }
    }

    /** Refuses an unknown character, or a price out of range. */
    public Terrain {
        var sorted = new TreeMap<Character, BigDecimal>();
        for (var entry : prices.entrySet()) {
            if (CHARACTERS.indexOf(entry.getKey()) < 0) {
                throw new IllegalArgumentException("unknown terrain character '" + entry.getKey()
                        + "'; expected a letter, a digit, or one of .@#");
            }
            BigDecimal price = entry.getValue().stripTrailingZeros();
            if (price.signum() <= 0 || price.scale() > 3 || price.compareTo(BigDecimal.valueOf(10_000)) > 0) {
                throw new IllegalArgumentException("the cost of terrain '" + entry.getKey()
                        + "' must be from 0.001 to 10000, with at most three decimals, not " + entry.getValue());
            }
            sorted.put(entry.getKey(), price);
        }
        prices = Collections.unmodifiableMap(sorted);
    }

    /** Reads prices written as {@code S=3 T=10}, split by spaces or commas. */
    public static Terrain parse(String text) {
        var prices = new TreeMap<Character, BigDecimal>();
        for (String field : Fields.split(text.replace(',', ' '))) {
            BigDecimal price = field.indexOf('=') == 1 ? Fields.decimalOrNull(field.substring(2)) : null;
            if (price == null || prices.put(field.charAt(0), price) != null) {
                throw new IllegalArgumentException(
                        "terrain must give each character one cost, as in S=3,T=10, not " + Fields.quote(text));
            }
        }
        return new Terrain(prices);
    }

    /** Tells whether a cell of this character can be stood on. */
    public boolean passable(char terrain) {
        return medium(terrain) != Medium.BLOCKED;
    }

    Medium medium(char terrain) {
        if (prices.containsKey(terrain)) {
            return Medium.GROUND;
        }
        if (terrain >= KNOWN.length || !KNOWN[terrain] || WALLS.indexOf(terrain) >= 0) {
            return Medium.BLOCKED;
        }
        return terrain == 'W' ? Medium.WATER : Medium.GROUND;
    }

    /**
     * Refuses a map with a character whose cost is not known. Weighted maps letter their terrains from A, so in one that
     * reaches F, G is the next terrain and not the usual ground; and so for O, S, T and W.
     */
    void requirePricesFor(GridMap map) {
        for (int i = 0; i < CHARACTERS.length(); i++) {
            char terrain = CHARACTERS.charAt(i);
            int inAlphabet = "GOSTW".indexOf(terrain);
            boolean usual =
                    inAlphabet < 0 ? WITH_USUAL_MEANING.indexOf(terrain) >= 0 : !map.has("FNRRV".charAt(inAlphabet));
            if (map.has(terrain) && !usual && !prices.containsKey(terrain)) {
                throw map.errorAt(
                        terrain,
                        "; give it a cost under terrain, as in " + terrain + "=2, or write @ for a blocked cell");
            }
        }
    }

    /** Returns a table, by character, of those that belong to the medium. */
    boolean[] charactersOf(Medium medium) {
        boolean[] table = new boolean[KNOWN.length];
        for (char terrain = 0; terrain < table.length; terrain++) {
            table[terrain] = medium(terrain) == medium;
        }
        return table;
    }

    /** Returns the position of the first character that no map may hold, or -1. */
    static int firstUnknown(String row) {
        for (int x = 0; x < row.length(); x++) {
            char c = row.charAt(x);
            if (c >= KNOWN.length || !KNOWN[c]) {
                return x;
            }
        }
        return -1;
    }

    /** Returns the prices as {@link #parse} reads them; empty for {@link #USUAL}. */
    @Override
    public String toString() {
        var text = new StringJoiner(" ");
        prices.forEach((terrain, price) -> text.add(terrain + "=" + price.toPlainString()));
        return text.toString();
    }
}
