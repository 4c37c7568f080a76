package org.fringelab.family;

/** A line of the catalogue. A new algorithm or heuristic needs one, in {@code BuiltIns} or its family, and no other edit. */
public record BuiltIn(String name, String properName, Object defaults, String summary) {
    /** A line whose name serves in figures too. */
    public BuiltIn(String name, Object defaults, String summary) {
        this(name, name, defaults, summary);
    }
}
