package org.fringelab.family;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fringelab.io.Fields;
import org.fringelab.option.Shape;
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
        return Families.axes(cells.keySet()).stream()
                .map(axis -> axis.words(cells.getOrDefault(axis.name(), "")))
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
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
