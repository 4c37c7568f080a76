package org.fringelab.family.tiles;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.TileCosts;
import org.fringelab.domain.tiles.TilePuzzle;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.experiment.catalog.Digests;
import org.fringelab.family.FileKind;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.family.SweepAxis;
import org.fringelab.files.Location;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;
import org.fringelab.results.Schema;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;

/** Lists of sliding-tile boards. */
final class TileSubjects {
    static final String DOMAIN = "tiles";

    private static final Key<List<TileCosts>> COSTS = Key.withDefault(
            "tile_costs",
            Shape.choice(List.of(TileCosts.values())).oneOrMany(),
            "unit",
            "What moving tile t costs: unit (1), heavy (t), inverse (1/t) or near-unit (1 + 1/(1+t))");

    private record Puzzle(int width, int height, TileSpace.Goal layout, TileCosts costs) implements SpaceRecipe {
        @Override
        public TilePuzzle create() {
            return TilePuzzle.of(width, height, layout, costs);
        }
    }

    private TileSubjects() {}

    static SweepAxis axis() {
        return new SweepAxis(COSTS, new Schema.Axis(COSTS.name(), "tile costs", "", "{} costs", Map.of()));
    }

    static FileKind kind() {
        return new FileKind(
                DOMAIN,
                List.of(Key.required(DOMAIN, Shape.PATH.oneOrMany(), "Files of sliding-tile boards"), Item.SAMPLE),
                List.of(".txt", ".tiles"),
                BoardFile::recognises,
                (file, item) -> List.of(Subject.ofFiles(DOMAIN, List.of(file), () -> {
                    BoardFile boards = BoardFile.read(file);
                    return contents(boards, Location.absolute(file), () -> Digests.of(boards.text()), item);
                })));
    }

    static Contents contents(BoardFile file, String place, Supplier<String> hash, Item item) {
        TilePuzzle read = file.space();
        var settings = new ArrayList<SpaceSetting>();
        for (TileCosts costs : new LinkedHashSet<>(item.axes().get(COSTS))) {
            var recipe = new Puzzle(read.width(), read.height(), read.layout(), costs);
            // A file's lengths count moves.
            settings.add(new SpaceSetting(
                    recipe, recipe::create, Map.of(COSTS.name(), costs.toString()), costs == TileCosts.UNIT));
        }
        return new Contents(hash, settings, new QueryList(place, space -> {
            var puzzle = (TilePuzzle) space;
            List<Instance<Query>> boards = file.boards().stream()
                    .map(board -> new Instance<>(
                            new Query(puzzle.state(read.tiles(board.state())), puzzle.goal()), board.length()))
                    .toList();
            return item.sample(QueryList.number(boards, 1));
        }));
    }
}
