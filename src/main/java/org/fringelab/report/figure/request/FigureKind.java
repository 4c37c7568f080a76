package org.fringelab.report.figure.request;

import org.fringelab.option.Key;
import org.fringelab.option.Shape;

/** The kinds of figure. */
public enum FigureKind {
    CURVE,
    RATIO,
    /** The inverse of {@link #RATIO}. */
    SPEEDUP,
    SCATTER,
    CACTUS,
    PROFILE,
    BOX,
    HEATMAP,
    PARAMETER,
    ANYTIME,
    PARETO;

    boolean isRatio() {
        return this == RATIO || this == SPEEDUP;
    }

    boolean takes(Key<?> key) {
        return switch (key.name()) {
            case "baseline" -> isRatio() || this == SCATTER || this == HEATMAP || this == PARAMETER;
            case "relative" -> this == HEATMAP || this == PARAMETER;
            case "x" -> this == HEATMAP || this == PARAMETER || this == PARETO;
            case "metric" -> this != PARETO;
            case "y" -> this == HEATMAP || this == PARETO || isRatio();
            default -> true;
        };
    }

    @Override
    public String toString() {
        return Shape.spell(this);
    }
}
