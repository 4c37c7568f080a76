package org.fringelab.report.canvas;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.fringelab.io.InputException;

/** The kinds of file that a {@link Drawing} becomes. */
enum Format {
    PDF,
    SVG,
    PNG;

    /** The resolution of PNG files. */
    private static final int DPI = 300;

    /** Returns the format that a file's name asks for. Any other name is bad input. */
    static Format of(Path file) {
        for (Format format : values()) {
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(format.extension())) {
                return format;
            }
        }
        throw new InputException(file, "the name must end in .pdf, .svg or .png");
    }

    /** Returns the end of a file's name, with its dot. */
    String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Returns the contents of a file. */
    byte[] encode(Drawing drawing) {
        var out = new ByteArrayOutputStream();
        try {
            switch (this) {
                case PDF -> PdfFormat.write(drawing, out);
                case SVG -> SvgFormat.write(drawing, out);
                case PNG -> png(drawing, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private static void png(Drawing drawing, OutputStream out) throws IOException {
        BufferedImage image = drawing.image(DPI);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        var resolution = new IIOMetadataNode("pHYs");
        String perMetre = Long.toString(Math.round(DPI / 0.0254));
        resolution.setAttribute("pixelsPerUnitXAxis", perMetre);
        resolution.setAttribute("pixelsPerUnitYAxis", perMetre);
        resolution.setAttribute("unitSpecifier", "meter");
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(resolution);
        metadata.mergeTree(root.getNodeName(), root);
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
    }
}
