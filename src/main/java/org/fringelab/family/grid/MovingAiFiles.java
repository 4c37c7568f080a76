package org.fringelab.family.grid;

import com.google.common.math.IntMath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.fringelab.domain.grid.Cell;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapFile;
import org.fringelab.domain.grid.Scenario;
import org.fringelab.domain.grid.ScenarioFile;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.QueryList.Listed;
import org.fringelab.io.InputException;
import org.fringelab.search.Space;

/** A map and a scenario for another program, whose paths may list only their turning points. */
final class MovingAiFiles extends InstanceFiles {
    /** A short text of turning points may stand for more steps than the heap holds. */
    private static final int MOST_STEPS = 20_000_000;

    MovingAiFiles() {
        super("scenario");
    }

    @Override
    public Map<String, String> writeSpace(Space space, Path stem) {
        MapFile.write(((GridSpace) space).map(), Path.of(stem + ".map"));
        return Map.of("map", stem + ".map");
    }

    @Override
    public Path writeQueries(Space space, List<Listed> queries, Path stem) {
        var grid = (GridSpace) space;
        var rows = new ArrayList<Scenario>();
        for (Listed each : queries) {
            Double length = each.published();
            rows.add(new Scenario(
                    rows.size(),
                    rows.size() + 2L,
                    Path.of(stem + ".map"),
                    cell(grid, each.query().start()),
                    cell(grid, each.query().goal()),
                    length == null || length.isInfinite() ? 0 : length));
        }
        Path file = Path.of(stem + ".map.scen");
        ScenarioFile.write(rows, grid.map(), file);
        return file;
    }

    private static Cell cell(GridSpace grid, long state) {
        return new Cell(grid.x(state), grid.y(state));
    }

    /** Fills in each straight stretch with its shortest repeated step. Whether those are moves is left to the checks. */
    @Override
    public long[] readPath(Space space, long start, List<String> texts) {
        var grid = (GridSpace) space;
        List<Cell> turns = texts.stream()
                .map(text -> cell(grid, grid.parse(text.contains(",") ? text : text.replaceFirst(" ", ","))))
                .toList();
        Cell from = turns.get(0);
        var states = LongStream.builder().add(grid.state(from.x(), from.y()));
        int total = 0;
        for (Cell to : turns) {
            int dx = to.x() - from.x();
            int dy = to.y() - from.y();
            int steps = IntMath.gcd(Math.abs(dx), Math.abs(dy));
            total += steps;
            if (total > MOST_STEPS) {
                throw new InputException("the path has more than " + MOST_STEPS + " steps");
            }
            for (int step = 1; step <= steps; step++) {
                states.add(grid.state(from.x() + dx / steps * step, from.y() + dy / steps * step));
            }
            from = to;
        }
        return states.build().toArray();
    }

    /** Warthog's 4-connected algorithms have names such as {@code astar4c}. */
    @Override
    public Map<String, String> assumedBy(String command) {
        return command.matches(".*--alg[ =]\\w+4c\\b.*") ? Map.of("connectivity", "4") : Map.of();
    }

    @Override
    public List<String> handledByStartKit() {
        return List.of("swamp");
    }
}
