package org.fringelab.report.canvas;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceCMYK;
import org.jspecify.annotations.Nullable;

/** Writes a drawing as PDF, in CMYK and with the glyphs of its text embedded. */
final class PdfFormat {
    private PdfFormat() {}

    static void write(Drawing drawing, OutputStream out) throws IOException {
        try (var document = new PDDocument()) {
            var size = new PDRectangle((float) drawing.width(), (float) drawing.height());
            var page = new PDPage(size);
            document.addPage(page);
            var g = new PdfBoxGraphics2D(document, size);
            g.setFontTextDrawer(new FontEmbedder());
            g.setColorMapper((colour, unused) -> new PDColor(Palette.cmyk(colour), PDDeviceCMYK.INSTANCE));
            drawing.paint(g);
            try (var content = new PDPageContentStream(document, page)) {
                content.drawForm(g.getXFormObject());
            }
            // The id would otherwise come from the clock. Object streams would need PDF 1.6, which pdflatex warns of.
            document.setDocumentId(0L);
            document.save(out, CompressParameters.NO_COMPRESSION);
        }
    }

    /** Throws unless the bytes are a TrueType font whose licence lets a document hold it. */
    static void checkEmbeddable(byte[] font) throws IOException {
        try (var document = new PDDocument()) {
            PDType0Font.load(document, new ByteArrayInputStream(font));
        }
    }

    /** Embeds the fonts of {@link Fonts}. Text in any other font becomes outlines. */
    private static final class FontEmbedder extends PdfBoxGraphics2DFontTextDrawer {
        private final Map<String, PDFont> embedded = new HashMap<>();

        @Override
        protected @Nullable PDFont mapFont(Font font, IFontTextDrawerEnv env) throws IOException {
            if (!embedded.containsKey(font.getName())) {
                Optional<TrueTypeFont> file = Fonts.file(font.getName());
                if (file.isPresent()) {
                    embedded.put(font.getName(), PDType0Font.load(env.getDocument(), file.get(), true));
                }
            }
            return embedded.get(font.getName());
        }
    }
}
