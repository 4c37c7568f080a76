package org.fringelab.family.grid;

import static org.fringelab.option.Shape.object;
import static org.fringelab.option.Shape.type;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.domain.grid.Diagonal;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.Terrain;
import org.fringelab.family.SweepAxis;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.results.Schema;

/** The rules of movement, as keys of a config and columns of results. */
final class GridAxes {
    private static final int MOST_MOVEMENTS = 1000;

    private static final Key<List<Integer>> CONNECTIVITY = Key.withDefault(
            "connectivity",
            Shape.choice(List.of(4, 8, 16, 32)).oneOrMany(),
            8,
            "The moves from a cell: 4, 8, 16 or 32");
    private static final Key<List<Diagonal>> DIAGONAL = Key.withDefault(
            "diagonal",
            Shape.parsed(type("number", "string"), Diagonal::parse).oneOrMany(),
            "sqrt2",
            "The cost of a diagonal step: sqrt2, or from 1 to 2");
    private static final Key<List<Boolean>> CORNER_CUTTING = Key.withDefault(
            "corner_cutting", Shape.TRUTH.oneOrMany(), false, "Allows any diagonal between two free cells");
    private static final Key<List<Terrain>> TERRAIN = Key.withDefault(
            "terrain",
            Shape.node(object("type", List.of("object", "string"), "additionalProperties", type("number")))
                    .map(GridAxes::terrain)
                    .oneOrMany(),
            Map.of(),
            "Costs per map character, as in S=3,T=10; a character with a cost is passable");

    private GridAxes() {}

    static List<SweepAxis> all() {
        return Stream.of(CONNECTIVITY, DIAGONAL, CORNER_CUTTING, TERRAIN)
                .map(key -> new SweepAxis(
                        key,
                        Schema.FORMAT_1.axes().stream()
                                .filter(axis -> axis.name().equals(key.name()))
                                .findFirst()
                                .orElseThrow()))
                .toList();
    }

    /** Returns every distinct combination of the axes, by its cells. */
    static Map<Map<String, String>, Movement> movements(Values axes) {
        var movements = new LinkedHashMap<Map<String, String>, Movement>();
        List<Diagonal> diagonals = axes.get(DIAGONAL);
        List<Terrain> terrains = axes.get(TERRAIN);
        for (int connectivity : new LinkedHashSet<>(axes.get(CONNECTIVITY))) {
            for (Diagonal diagonal : diagonals) {
                for (boolean cutting : new LinkedHashSet<>(axes.get(CORNER_CUTTING))) {
                    for (Terrain terrain : terrains) {
                        var movement = new Movement(connectivity, diagonal, cutting, terrain);
                        movements.put(cells(movement), movement);
                    }
                    if (Math.max(movements.size(), (long) diagonals.size() * terrains.size()) > MOST_MOVEMENTS) {
                        throw axes.place(DIAGONAL)
                                .error("connectivity, diagonal, corner_cutting and terrain may have at most "
                                        + MOST_MOVEMENTS + " combinations");
                    }
                }
            }
        }
        return movements;
    }

    private static Map<String, String> cells(Movement movement) {
        var cells = new LinkedHashMap<String, String>();
        cells.put(CONNECTIVITY.name(), Integer.toString(movement.connectivity()));
        if (movement.connectivity() > 4) {
            cells.put(DIAGONAL.name(), movement.diagonal().toString());
            cells.put(CORNER_CUTTING.name(), Boolean.toString(movement.cornerCutting()));
        }
        if (!movement.terrain().prices().isEmpty()) {
            cells.put(TERRAIN.name(), movement.terrain().toString());
        }
        return cells;
    }

    private static Terrain terrain(YamlNode node) {
        if (!node.isMap()) {
            return node.text().equalsIgnoreCase("default") ? Terrain.USUAL : Terrain.parse(node.text());
        }
        return Terrain.parse(node.entries().entrySet().stream()
                .map(price -> price.getKey() + "=" + price.getValue().decimal("a terrain's cost"))
                .collect(Collectors.joining(" ")));
    }
}
