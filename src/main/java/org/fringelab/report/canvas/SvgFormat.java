package org.fringelab.report.canvas;

import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.commons.lang3.StringUtils;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Writes a drawing as SVG, with its images and the glyphs of its text embedded. */
final class SvgFormat {
    /** What a browser needs of a font. The other tables would refer to glyphs that are left out. */
    private static final List<String> TABLES = List.of(
            "head", "hhea", "maxp", "hmtx", "loca", "glyf", "cmap", "name", "post", "OS/2", "cvt ", "fpgm", "prep");

    private SvgFormat() {}

    static void write(Drawing drawing, OutputStream out) throws IOException {
        SVGGeneratorContext context;
        try {
            context = SVGGeneratorContext.createDefault(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        context.setComment(null);
        context.setPrecision(4);
        context.setImageHandler(new PngEmbedder());
        var g = new SVGGraphics2D(context, false);
        drawing.paint(g);
        Element root = g.getRoot();
        root.setAttribute("width", String.format(Locale.ROOT, "%.2fpt", drawing.width()));
        root.setAttribute("height", String.format(Locale.ROOT, "%.2fpt", drawing.height()));
        root.setAttribute("viewBox", String.format(Locale.ROOT, "0 0 %.2f %.2f", drawing.width(), drawing.height()));
        // Browsers would otherwise round the widths of glyphs to pixels.
        root.setAttribute("text-rendering", "geometricPrecision");
        Element style = root.getOwnerDocument().createElementNS(root.getNamespaceURI(), "style");
        style.setTextContent(fontFaces(root));
        root.insertBefore(style, root.getFirstChild());
        g.stream(root, new OutputStreamWriter(out, StandardCharsets.UTF_8), false, false);
    }

    /** Returns a CSS rule for each font of {@link Fonts} that the text uses, with just the glyphs that it needs. */
    private static String fontFaces(Element root) throws IOException {
        var texts = new TreeMap<String, String>();
        NodeList elements = root.getElementsByTagName("text");
        for (int i = 0; i < elements.getLength(); i++) {
            var styled = (Element) elements.item(i);
            while (!styled.hasAttribute("font-family")) {
                styled = (Element) styled.getParentNode();
            }
            texts.merge(styled.getAttribute("font-family"), elements.item(i).getTextContent(), String::concat);
        }
        var rules = new StringBuilder();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            Optional<TrueTypeFont> file = Fonts.file(StringUtils.strip(text.getKey(), "'"));
            if (file.isPresent()) {
                var subsetter = new TTFSubsetter(file.get(), TABLES);
                text.getValue().codePoints().forEach(subsetter::add);
                var glyphs = new ByteArrayOutputStream();
                subsetter.writeToStream(glyphs);
                rules.append("@font-face {font-family: %s; src: url(data:font/ttf;base64,%s)}"
                        .formatted(text.getKey(), Base64.getEncoder().encodeToString(glyphs.toByteArray())));
            }
        }
        return rules.toString();
    }

    /** Batik's own encoder needs a further module, batik-codec. */
    private static final class PngEmbedder extends ImageHandlerBase64Encoder {
        @Override
        public void encodeImage(RenderedImage image, OutputStream out) {
            try (var stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
