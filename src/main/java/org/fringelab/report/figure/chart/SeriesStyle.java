package org.fringelab.report.figure.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fringelab.report.canvas.Palette;

/**
 * An algorithm's name, colour, marker and dash. The first twelve slots differ by marker alone, as they must in
 * greyscale.
 */
public record SeriesStyle(String name, int slot, Color colour) {
    /** For marks that belong to no algorithm. */
    public static final SeriesStyle NEUTRAL = new SeriesStyle("reference", 0, Palette.MUTED);

    /** These labels have the same style in every experiment. */
    private static final List<String> RESERVED =
            List.of("astar", "fringe", "idastar", "me-idastar", "rbfs", "dijkstra", "fringe-stepped", "jps");

    private static final float[][] DASHES = {{}, {5, 2}, {1.2f, 1.5f}, {5, 1.5f, 1.2f, 1.5f}, {2.8f, 1.6f}, {9, 2}};

    /**
     * Gives each label of an experiment its reserved style, or else the first that is free. Where the experiment has
     * more labels than there are colours, those that one figure shows still take no colour twice while one is free.
     */
    public static Map<String, SeriesStyle> assign(List<String> labels, List<String> shown) {
        var slots = new HashMap<String, Integer>();
        labels.stream().filter(RESERVED::contains).forEach(label -> slots.put(label, RESERVED.indexOf(label)));
        for (String label : labels) {
            int slot = 0;
            while (slots.containsValue(slot)) {
                slot++;
            }
            slots.putIfAbsent(label, slot);
        }
        var styles = new HashMap<String, SeriesStyle>();
        slots.forEach((label, slot) ->
                styles.put(label, new SeriesStyle(label, slot, Palette.LINES.get(slot % Palette.LINES.size()))));
        var free = new ArrayList<>(Palette.LINES);
        var clashing = new ArrayList<SeriesStyle>();
        for (SeriesStyle style : shown.stream()
                .map(styles::get)
                .sorted(Comparator.comparing(SeriesStyle::slot))
                .toList()) {
            if (!free.remove(style.colour)) {
                clashing.add(style);
            }
        }
        for (int i = 0; i < Math.min(clashing.size(), free.size()); i++) {
            SeriesStyle style = clashing.get(i);
            styles.put(style.name, new SeriesStyle(style.name, style.slot, free.get(i)));
        }
        return styles;
    }

    public SeriesStyle named(String other) {
        return new SeriesStyle(other, slot, colour);
    }

    Symbol symbol(boolean hollow) {
        return new Symbol(slot, hollow);
    }

    /** Returns a line one point wide, where a point has this many units. */
    BasicStroke stroke(float units) {
        float[] dashes = DASHES[slot % DASHES.length].clone();
        for (int i = 0; i < dashes.length; i++) {
            dashes[i] *= units;
        }
        return new BasicStroke(
                units, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes.length == 0 ? null : dashes, 0);
    }
}
