package org.fringelab.data;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;

/** The Moving AI grid sets, named as on their site. */
public enum BenchmarkSet {
    DAO,
    DA2,
    BG512,
    BGMAPS,
    SC1,
    WC3MAPS512,
    STREET,
    ROOM,
    RANDOM,
    MAZE,
    MAPF;

    /** Returns the set of this name, in any letter case. */
    public static BenchmarkSet named(String name) {
        if (!names().contains(name.toLowerCase(Locale.ROOT))) {
            throw new InputException(Names.unknown("set", name, names()));
        }
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** Returns the name of every set. */
    public static List<String> names() {
        return Stream.of(values()).map(BenchmarkSet::toString).toList();
    }

    List<Part> parts() {
        return this == MAPF
                ? List.of(Part.maps(this), Part.scenarios(this, "even"), Part.scenarios(this, "random"))
                : List.of(Part.maps(this), Part.scenarios(this));
    }

    /** Returns whom to credit, and the terms. */
    String credit() {
        String origin = switch (this) {
            case DAO, DA2, BG512, BGMAPS -> "BioWare gave permission to distribute its maps for research purposes.";
            case SC1, WC3MAPS512 -> "The maps come from a commercial game by Blizzard.";
            case STREET -> "Konstantin Yakovlev and Anton Andreychuk provided the maps.";
            case ROOM, RANDOM, MAZE -> "The maps are artificial.";
            case MAPF ->
                "Cite also Stern et al., \"Multi-Agent Pathfinding: Definitions, Variants, and Benchmarks\", 2019.";
        };
        return this + " is one of the benchmark sets of Nathan Sturtevant's Moving AI Lab.\n  " + origin + "\n" + """
                  Cite: N. R. Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE Transactions on
                    Computational Intelligence and AI in Games 4(2), 144-148, 2012. doi:10.1109/TCIAIG.2012.2197681
                  Terms: Open Data Commons Attribution License; see https://movingai.com/benchmarks/grids.html
                """;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
