package org.fringelab.family.tiles;

import java.util.List;
import java.util.function.Supplier;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.experiment.catalog.Digests;
import org.fringelab.family.FileKind;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.files.Location;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;

/** Lists of sliding-tile boards. */
final class TileSubjects {
    static final String DOMAIN = "tiles";

    /** A puzzle is carried whole. */
    private record Puzzle(TileSpace create) implements SpaceRecipe {}

    private TileSubjects() {}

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
        TileSpace puzzle = file.puzzle();
        List<Instance<Query>> boards = file.boards().stream()
                .map(board -> new Instance<>(new Query(board.state(), puzzle.goal()), board.length()))
                .toList();
        return new Contents(
                hash,
                SpaceSetting.only(new Puzzle(puzzle), puzzle),
                new QueryList(place, hash, space -> item.sample(QueryList.number(boards, 1))));
    }
}
