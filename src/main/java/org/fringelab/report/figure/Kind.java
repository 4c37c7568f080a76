package org.fringelab.report.figure;

import org.fringelab.report.figure.chart.Plot;

/** The kinds of figure. */
enum Kind {
    CURVE,
    SPEEDUP,
    SCATTER,
    CACTUS,
    PROFILE,
    BOX,
    HEATMAP,
    PARAMETER;

    Plot plot(Selection selection) {
        return switch (this) {
            case CURVE -> CostCurve.plot(selection);
            case SPEEDUP -> Speedup.plot(selection);
            case SCATTER -> Scatter.plot(selection);
            case CACTUS -> Cactus.plot(selection);
            case PROFILE -> Profile.plot(selection);
            case BOX -> Boxes.plot(selection);
            case HEATMAP -> HeatMap.plot(selection);
            case PARAMETER -> Parameter.plot(selection);
        };
    }

    boolean takes(Key key) {
        return switch (key) {
            case BASELINE -> this == SPEEDUP || this == SCATTER || this == HEATMAP || this == PARAMETER;
            case X, RELATIVE -> this == HEATMAP || this == PARAMETER;
            case Y -> this == HEATMAP || this == SPEEDUP;
            default -> true;
        };
    }
}
