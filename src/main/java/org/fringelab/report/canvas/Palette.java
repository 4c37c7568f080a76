package org.fringelab.report.canvas;

import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import java.awt.Color;
import java.util.List;
import java.util.Map;

/** Colours that colour-blind readers can tell apart. */
public final class Palette {
    // Okabe and Ito's hues. These four are dark enough for lines: their contrast with white is above 4.5.
    public static final Color BLUE = new Color(0x0072B2);
    public static final Color VERMILION = new Color(0xC85000);
    public static final Color GREEN = new Color(0x00845C);
    public static final Color PURPLE = new Color(0xB4508C);

    private static final Color OCHRE = new Color(0x8A6D00);
    private static final Color WINE = new Color(0x882233);
    private static final Color INDIGO = new Color(0x442A99);

    // These two are light, for areas.
    public static final Color ORANGE = new Color(0xE69F00);
    public static final Color SKY = new Color(0x56B4E9);

    /** Text and frames. */
    public static final Color INK = Color.BLACK;

    /** Reference lines and whatever else stays in the background. */
    public static final Color MUTED = new Color(0x707070);

    /** Grid lines. */
    public static final Color FAINT = new Color(0xE2E2E2);

    /** The colours of curves and markers, in the order of use. Each has a contrast with white above 4.5. */
    public static final List<Color> LINES = List.of(BLUE, VERMILION, GREEN, PURPLE, OCHRE, INK, WINE, INDIGO, MUTED);

    /** Percentages of cyan, magenta, yellow and black that print like the colours of lines, and as dark. */
    private static final Map<Color, List<Integer>> INKS = Map.of(
            BLUE,
            List.of(86, 46, 0, 11),
            VERMILION,
            List.of(0, 76, 100, 22),
            GREEN,
            List.of(76, 0, 68, 37),
            PURPLE,
            List.of(24, 80, 9, 10),
            OCHRE,
            List.of(0, 22, 95, 57),
            WINE,
            List.of(24, 93, 69, 38),
            INDIGO,
            List.of(92, 100, 0, 0),
            MUTED,
            List.of(0, 0, 0, 72));

    /** Yellow through green to dark blue. Each stop is darker than the last, so the order survives in greyscale. */
    private static final List<Color> RAMP = List.of(
            new Color(0xFFF7BC), new Color(0xA1DAB4), new Color(0x41B6C4), new Color(0x2C7FB8), new Color(0x253494));

    private Palette() {}

    /** Returns the colour of a magnitude from 0 (light) to 1 (dark). Values beyond that get the nearer end. */
    public static Color ramp(double share) {
        double place = Math.max(0, Math.min(1, share)) * (RAMP.size() - 1);
        int stop = Math.min((int) place, RAMP.size() - 2);
        return mix(RAMP.get(stop), RAMP.get(stop + 1), place - stop);
    }

    /** Returns the colour of a magnitude from the lighter part of the ramp, on which black text reads well in print. */
    public static Color behindText(double share) {
        return ramp(0.62 * Math.min(1, share));
    }

    /** Returns the opaque colour that lies the given share of the way from one colour to another. */
    public static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
                (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }

    /** Returns black or white, whichever reads better on the background. */
    public static Color textOn(Color background) {
        return contrast(INK, background) > contrast(Color.WHITE, background) ? INK : Color.WHITE;
    }

    /** Returns a colour in CMYK. Greys print from the black plate alone. */
    static float[] cmyk(Color colour) {
        List<Integer> chosen = INKS.get(new Color(colour.getRGB()));
        if (chosen != null) {
            return Floats.toArray(Lists.transform(chosen, percent -> percent / 100f));
        }
        float[] rgb = colour.getRGBColorComponents(null);
        float light = Floats.max(rgb);
        // Coloured inks print darker than the plain formula assumes, so strong colours get less black.
        float[] inks = {0, 0, 0, (1 - light) * (1 - light + Floats.min(rgb))};
        for (int i = 0; i < rgb.length && light > 0; i++) {
            inks[i] = 1 - rgb[i] / light;
        }
        return inks;
    }

    /** Returns the contrast ratio of two colours as WCAG defines it, from 1 to 21. */
    static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(int channel) {
        return channel <= 10 ? channel / 255.0 / 12.92 : Math.pow((channel / 255.0 + 0.055) / 1.055, 2.4);
    }
}
