package org.fringelab.report.figure.request;

import org.fringelab.option.Key;
import org.fringelab.option.Shape;

/** The kinds of figure. */
public enum FigureKind {
    CURVE,
    SPEEDUP,
    SCATTER,
    CACTUS,
    PROFILE,
    BOX,
    HEATMAP,
    PARAMETER;

    boolean takes(Key<?> key) {
        return switch (key.name()) {
            case "baseline" -> this == SPEEDUP || this == SCATTER || this == HEATMAP || this == PARAMETER;
            case "x", "relative" -> this == HEATMAP || this == PARAMETER;
            case "y" -> this == HEATMAP || this == SPEEDUP;
            default -> true;
        };
    }

    @Override
    public String toString() {
        return Shape.spell(this);
    }
}
