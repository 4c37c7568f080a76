package org.fringelab.family;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.fringelab.io.Fields;
import org.fringelab.option.Shape;
import org.fringelab.results.Schema;
import org.fringelab.search.Space;

/**
 * A subject's space under one combination of its family's axes.
 *
 * @param space builds what the recipe does, without reading the subject again
 * @param cells the axes' values by column; an axis that does not apply is missing
 * @param publishedApplies whether the costs in files assume this setting
 */
public record SpaceSetting(
        SpaceRecipe recipe, Supplier<Space> space, Map<String, String> cells, boolean publishedApplies) {
    /** Words the values of some axes, as in {@code 8-connected, diagonal 1.5}. */
    public static String words(Map<String, String> cells) {
        var all = new StringJoiner(", ");
        for (Schema.Axis axis : Families.axes(cells.keySet())) {
            String words = axis.words(cells.getOrDefault(axis.name(), ""));
            if (!words.isEmpty()) {
                all.add(words);
            }
        }
        return all.toString();
    }

    /** Tells whether a cell is what a user typed, whatever the letter case, the zeros after a point or the separators. */
    public static boolean isSpelt(String cell, String typed) {
        BigDecimal number = Fields.decimalOrNull(typed);
        String plain = number == null ? typed : Shape.spell(number);
        return cell.replaceAll("[_, -]", " ").equalsIgnoreCase(plain.replaceAll("[_, -]", " "));
    }

    /** The one setting of a family without axes. */
    public static List<SpaceSetting> only(SpaceRecipe recipe, Space space) {
        return List.of(new SpaceSetting(recipe, () -> space, Map.of(), true));
    }
}
