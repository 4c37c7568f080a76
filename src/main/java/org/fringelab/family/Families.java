package org.fringelab.family;

import java.util.List;
import org.fringelab.family.user.UserFamily;
import org.fringelab.search.Space;

/** The registry of families. */
public final class Families {
    private static final Family USER = new UserFamily();
    private static final List<Family> ALL = List.of(
            new org.fringelab.family.grid.GridFamily(),
            new org.fringelab.family.tiles.TileFamily(),
            new org.fringelab.family.graph.GraphFamily(),
            USER);

    private Families() {}

    /** Returns them all. The last is that of users' own domains. */
    public static List<Family> all() {
        return ALL;
    }

    /** Returns the family of a space. */
    public static Family of(Space space) {
        return ALL.stream().filter(family -> family.owns(space)).findFirst().orElse(USER);
    }

    /** Returns the family of a {@code domain} cell. */
    public static Family named(String domain) {
        return ALL.stream()
                .filter(family -> family.name().equals(domain))
                .findFirst()
                .orElse(USER);
    }
}
