package org.fringelab.report.canvas;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.fringelab.io.InputException;

/** The bundled fonts. They need no system font and no display, and measure the same on every machine. */
public final class Fonts {
    /** The file of each font that has been loaded, by its name for PDF and by its family for SVG. */
    private static final Map<String, byte[]> FILES = new ConcurrentHashMap<>();

    private static final Font SANS = first(bundled("DejaVuSans.ttf"));

    private Fonts() {}

    /** Is loaded only if it is used. */
    private static final class Serif {
        static final Font FONT = load(bundled("Tinos-Regular.ttf"));
    }

    /** Returns DejaVu Sans at a size in points. */
    public static Font sans(double size) {
        return SANS.deriveFont((float) size);
    }

    /** Returns Tinos, which has the look and the widths of Times, at a size in points. */
    public static Font serif(double size) {
        return Serif.FONT.deriveFont((float) size);
    }

    /**
     * Returns the font of a TrueType file at a size in points.
     *
     * @throws InputException if the file is no such font, or one that may not be embedded
     */
    public static Font read(Path file, double size) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            PdfFormat.checkEmbeddable(bytes);
            return load(bytes).deriveFont((float) size);
        } catch (IOException | RuntimeException e) {
            String cause = Files.exists(file) ? e.getMessage() : "no such file";
            throw new InputException(file, "cannot be embedded as a TrueType font: " + cause);
        }
    }

    /** Opens the file of a font that came from this class. */
    static Optional<TrueTypeFont> file(String fontName) throws IOException {
        byte[] bytes = FILES.get(fontName);
        return bytes == null ? Optional.empty() : Optional.of(new TTFParser().parse(new RandomAccessReadBuffer(bytes)));
    }

    /** Readies AWT for a machine with no display and no fonts, and loads a font. */
    private static Font first(byte[] font) {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        if (System.getProperty("os.name").startsWith("Linux")) {
            // Without system fonts the JDK refuses to start its font manager, even to load a font from a file.
            // This configuration spares it the search, and serves the logical fonts too.
            try {
                Path config = Files.writeString(
                        temporary(".properties"), """
                        version=1
                        sequence.allfonts=default
                        allfonts.default=DejaVuSans
                        filename.DejaVuSans=%s
                        """.formatted(Files.write(temporary(".ttf"), font)));
                System.getProperties().putIfAbsent("sun.awt.fontconfig", config.toString());
            } catch (IOException e) {
                throw new UncheckedIOException("cannot unpack the bundled font", e);
            }
        }
        return load(font);
    }

    private static Font load(byte[] bytes) {
        try {
            Font font = Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(bytes));
            FILES.put(font.getName(), bytes);
            FILES.putIfAbsent(font.getFamily(), bytes);
            return font;
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    private static byte[] bundled(String name) {
        try (InputStream font = Objects.requireNonNull(Fonts.class.getResourceAsStream(name))) {
            return font.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path temporary(String suffix) throws IOException {
        Path file = Files.createTempFile("fringelab-font", suffix);
        file.toFile().deleteOnExit();
        return file;
    }
}
