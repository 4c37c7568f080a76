package org.fringelab.domain.tiles;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.domain.tiles.Partition.Member;
import org.fringelab.search.Estimator;
import org.fringelab.search.Option;
import org.fringelab.search.Space;

/**
 * Additive pattern databases (Korf and Felner, 2002): the moves that each of a few disjoint groups of tiles needs, summed.
 * A square board is also looked up in its mirror image, and the larger sum counts.
 *
 * <p>It is admissible but not consistent, aims at any board, and objects to costs other than 1. The larger tables are
 * built on first use and cached; a heap that is too small for that is refused with an
 * {@link org.fringelab.io.InputException}.
 *
 * @param groups the tiles of each group, as in {@code 1+2+3/4+5+8+9}; or their sizes, as in {@code 5-5-5}; or
 *     {@code default}, which is 6-6-3 on a 4 by 4 board and 6-6-6-6 on a 5 by 5 one
 */
public record PatternDatabases(
        @Option("Sizes, as in 5-5-5, or tiles, as in 1+2+3/4+5+8+9. The default is 6-6-3 on 4x4, 6-6-6-6 on 5x5.")
        String groups)
        implements TileHeuristic {
    /** Refuses a text that gives no groups. */
    public PatternDatabases {
        groups = Partition.checked(groups);
    }

    /** Takes the usual groups for the board. */
    public PatternDatabases() {
        this(Partition.USUAL);
    }

    @Override
    public String name() {
        return "pdb";
    }

    @Override
    public boolean isConsistent(Space space) {
        return false;
    }

    @Override
    public Optional<String> objection(Space space) {
        if (!(space instanceof TilePuzzle puzzle)) {
            return TileHeuristic.super.objection(space);
        }
        if (puzzle.costs() != TileCosts.UNIT) {
            return Optional.of("pdb counts moves, so it needs unit tile costs, not " + puzzle.costs());
        }
        try {
            Partition.of(puzzle, groups);
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public OptionalLong buildCache(Space space) {
        PatternCache cache = PatternCache.usual();
        return tables(members(space), cache).stream()
                .filter(PatternCache::keeps)
                .mapToLong(group -> cache.load(group).nanos())
                .reduce(Long::sum);
    }

    @Override
    public Estimator estimator(Space space) {
        List<Member> members = members(space);
        PatternCache cache = PatternCache.usual();
        var loaded = new HashMap<TileGroup, byte[]>();
        tables(members, cache)
                .forEach(group -> loaded.put(group, cache.load(group).moves()));
        byte[][] moves =
                members.stream().map(member -> loaded.get(member.table())).toArray(byte[][]::new);
        long bytes = loaded.values().stream().mapToLong(table -> table.length).sum();
        return space instanceof WideTileSpace wide
                ? new WidePatterns(wide, members, moves, bytes)
                : new PackedPatterns((TileSpace) space, members, moves, bytes, ((TileSpace) space).goal());
    }

    private List<Member> members(Space space) {
        objection(space).ifPresent(cause -> {
            throw new IllegalArgumentException(cause);
        });
        return Partition.of((TilePuzzle) space, groups);
    }

    /** Returns the distinct tables, once it is sure that they fit. */
    private static List<TileGroup> tables(List<Member> members, PatternCache cache) {
        List<TileGroup> tables = members.stream().map(Member::table).distinct().toList();
        cache.requireMemory(tables, Runtime.getRuntime().maxMemory());
        return tables;
    }
}
