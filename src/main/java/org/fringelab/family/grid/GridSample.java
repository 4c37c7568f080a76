package org.fringelab.family.grid;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fringelab.domain.grid.Cell;
import org.fringelab.domain.grid.Diagonal;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapFile;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.Terrain;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.ArcWatcher;
import org.fringelab.verify.samples.Range;
import org.fringelab.verify.samples.Sample;

/**
 * A map with rules of movement.
 *
 * @param wanted the heuristic; the space's own stands in where this one would overestimate
 * @param trips the queries, whose ends count as ground if they are blocked
 */
public record GridSample(List<String> rows, Movement movement, Heuristic wanted, List<Trip> trips) implements Sample {
    private static final int WIDEST_DRAWN = 70;

    public record Trip(Cell start, Cell goal) {}

    public int width() {
        return rows.get(0).length();
    }

    @Override
    public Input input() {
        var grid = new GridSpace(map(), movement);
        var queries = trips.stream().map(trip -> new Query(state(grid, trip.start), state(grid, trip.goal)));
        return new Input(grid, heuristic(grid), queries.toList());
    }

    @Override
    public Optional<Space> watched(ArcWatcher watcher) {
        return Optional.of(new GridSpace(map(), movement) {
            @Override
            public long firstArc(long state) {
                long arcs = super.firstArc(state);
                watcher.walk(state, arcs);
                return arcs;
            }

            @Override
            public long firstOnwardArc(long state, long arrival) {
                long arcs = super.firstOnwardArc(state, arrival);
                watcher.walk(state, arcs);
                return arcs;
            }

            @Override
            public long target(long state, long arc) {
                long child = super.target(state, arc);
                watcher.produce(state, arc, child);
                return child;
            }
        });
    }

    private GridMap map() {
        var opened = new ArrayList<>(rows);
        trips.stream().flatMap(trip -> Stream.of(trip.start, trip.goal)).forEach(end -> {
            if (!movement.terrain().passable(rows.get(end.y()).charAt(end.x()))) {
                opened.set(end.y(), splice(opened.get(end.y()), new Range(end.x(), end.x() + 1), "."));
            }
        });
        return GridMap.of(opened);
    }

    private Heuristic heuristic(GridSpace grid) {
        return wanted.objection(grid).isEmpty() ? wanted : grid.heuristic();
    }

    private static long state(GridSpace grid, Cell cell) {
        return grid.state(cell.x(), cell.y());
    }

    @Override
    public Stream<Sample> smaller() {
        int connectivity = movement.connectivity();
        Diagonal diagonal = movement.diagonal();
        boolean cutting = movement.cornerCutting();
        Terrain terrain = movement.terrain();
        return Sample.inTurn(
                Range.parts(trips.size()).map(range -> new GridSample(rows, movement, wanted, range.removeFrom(trips))),
                Range.parts(rows.size())
                        .map(range -> moved(range.removeFrom(rows), cell -> new Cell(cell.x(), range.shift(cell.y())))),
                Range.parts(width())
                        .map(range -> moved(
                                rows.stream().map(row -> splice(row, range, "")).toList(),
                                cell -> new Cell(range.shift(cell.x()), cell.y()))),
                Stream.of(
                                Movement.EIGHT,
                                new Movement(connectivity, diagonal, cutting, Terrain.USUAL),
                                new Movement(connectivity, diagonal, false, terrain),
                                new Movement(connectivity, Diagonal.SQRT2, cutting, terrain),
                                new Movement(8, diagonal, cutting, terrain))
                        .map(simpler -> new GridSample(rows, simpler, wanted, trips)),
                Range.halving(width() * rows.size()).map(this::cleared));
    }

    private GridSample moved(List<String> fewer, UnaryOperator<Cell> move) {
        var shifted = trips.stream().map(trip -> new Trip(move.apply(trip.start), move.apply(trip.goal)));
        return new GridSample(fewer, movement, wanted, shifted.toList());
    }

    private GridSample cleared(Range range) {
        String cells = splice(String.join("", rows), range, ".".repeat(range.length()));
        var cleared = new ArrayList<String>();
        for (int at = 0; at < cells.length(); at += width()) {
            cleared.add(cells.substring(at, at + width()));
        }
        return new GridSample(cleared, movement, wanted, trips);
    }

    private static String splice(String text, Range range, String replacement) {
        return text.substring(0, range.from()) + replacement + text.substring(range.to());
    }

    @Override
    public long[] size() {
        long obstacles =
                String.join("", rows).chars().filter(cell -> cell != '.').count();
        return new long[] {(long) width() * rows.size(), trips.size(), rules().size(), obstacles};
    }

    /** Returns the options of {@code solve} for the rules that are not the default. */
    private List<String> rules() {
        var options = new ArrayList<String>();
        if (movement.connectivity() != 8) {
            options.addAll(List.of("--connectivity", Integer.toString(movement.connectivity())));
        }
        if (!movement.diagonal().isSqrt2()) {
            options.addAll(List.of("--diagonal", movement.diagonal().toString()));
        }
        if (movement.cornerCutting()) {
            options.add("--corner-cutting");
        }
        if (!movement.terrain().prices().isEmpty()) {
            options.addAll(List.of("--terrain", movement.terrain().toString().replace(' ', ',')));
        }
        return options;
    }

    @Override
    public String picture(Shown shown) {
        var grid = (GridSpace) shown.space();
        var text = new StringBuilder(
                ("map of " + width() + " by " + rows.size() + " " + String.join(" ", rules())).strip() + "\n");
        if (Math.max(width(), rows.size()) > WIDEST_DRAWN) {
            return text.toString();
        }
        List<String> expected = painted("expected", grid, shown.query(), shown.expected());
        List<String> actual = painted("actual", grid, shown.query(), shown.actual());
        boolean both = !shown.actual().isEmpty();
        String columns = "  %-" + Math.max(width() + 3, 11) + "s%s";
        for (int y = 0; y < expected.size(); y++) {
            String line = String.format(columns, expected.get(y), both ? actual.get(y) : "");
            text.append(line.stripTrailing()).append('\n');
        }
        return text.append("  (s start, g goal, * path)\n").toString();
    }

    private static List<String> painted(String heading, GridSpace grid, Query query, List<Long> path) {
        var lines = new ArrayList<>(grid.map().toString().lines().toList());
        for (long state : Stream.concat(path.stream(), Stream.of(query.goal(), query.start()))
                .toList()) {
            int x = grid.x(state);
            int y = grid.y(state);
            String mark = state == query.start() ? "s" : state == query.goal() ? "g" : "*";
            if (grid.map().contains(x, y)) {
                lines.set(y, splice(lines.get(y), new Range(x, x + 1), mark));
            }
        }
        lines.add(0, heading);
        return lines;
    }

    @Override
    public List<String> save(Path stem, Shown shown) {
        var grid = (GridSpace) shown.space();
        Query query = shown.query();
        Path file = Path.of(stem + ".map");
        MapFile.write(grid.map(), file);
        var arguments = new ArrayList<>(
                List.of(file.toString(), "--from", grid.format(query.start()), "--to", grid.format(query.goal())));
        arguments.addAll(rules());
        if (!heuristic(grid).equals(grid.heuristic())) {
            arguments.add("--heuristic=" + heuristic(grid).name().toLowerCase(Locale.ROOT));
        }
        return arguments;
    }
}
