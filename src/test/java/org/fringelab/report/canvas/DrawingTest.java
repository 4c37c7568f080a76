package org.fringelab.report.canvas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceCMYK;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.text.PDFTextStripper;
import org.fringelab.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrawingTest {
    private static final String AWKWARD = "a_b & <c> 50%, √2, 10⁻³";
    private static final Drawing SAMPLE = new Drawing(Drawing.COLUMN, 72, g -> {
        Typeface.DEFAULT.drawLine(g, AWKWARD, 5, 20, 0);
        g.drawString("A*", 5, 40);
        g.setColor(Palette.BLUE);
        new Typeface(Fonts.serif(10), false).drawLine(g, "Times, 10⁰ to ∞", 5, 60, 0);
        Typeface.DEFAULT.drawLine(g, "迷路\u0001", 150, 60, 0);
    });

    /** Writes the sample, in the JVM that a test starts without fonts. */
    public static void main(String[] args) {
        for (Format format : Format.values()) {
            SAMPLE.write(Path.of(args[0], "sample" + format.extension()));
        }
    }

    @Test
    void everyFormatHasTheTrueSize() throws IOException {
        try (PDDocument pdf = Loader.loadPDF(Format.PDF.encode(SAMPLE))) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth()).isCloseTo(237.6f, within(0.01f));
        }
        assertThat(new String(Format.SVG.encode(SAMPLE), UTF_8))
                .contains("width=\"237.60pt\"", "viewBox=\"0 0 237.60 72.00\"")
                .doesNotContain("<image");
        ImageReader png = ImageIO.getImageReadersByFormatName("png").next();
        png.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(Format.PNG.encode(SAMPLE))));
        assertThat(png.getWidth(0)).isEqualTo(990);
        var metadata = (IIOMetadataNode) png.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        assertThat(((IIOMetadataNode) metadata.getElementsByTagName("pHYs").item(0)).getAttribute("pixelsPerUnitXAxis"))
                .isEqualTo("11811");
    }

    @Test
    void aMachineWithNoFontsAndNoDisplayGivesTheSameBytesQuietly(@TempDir Path folder) throws Exception {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=tr",
                "-cp",
                System.getProperty("java.class.path"),
                DrawingTest.class.getName(),
                folder.toString());
        Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
        command.environment().put("FONTCONFIG_FILE", noFonts.toString());
        command.environment().keySet().removeAll(List.of("DISPLAY", "JAVA_TOOL_OPTIONS"));
        Process process = command.redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(process.waitFor()).isZero();
        for (Format format : Format.values()) {
            assertThat(folder.resolve("sample" + format.extension())).hasBinaryContent(format.encode(SAMPLE));
        }
    }

    @Test
    void textStaysTextInEmbeddedFontsAndColoursAreCmyk() throws Exception {
        try (PDDocument pdf = Loader.loadPDF(Format.PDF.encode(SAMPLE))) {
            assertThat(new PDFTextStripper().getText(pdf)).contains(AWKWARD, "A*", "Times, 10⁰ to ∞");
            PDResources page = pdf.getPage(0).getResources();
            var form = (PDFormXObject)
                    page.getXObject(page.getXObjectNames().iterator().next());
            assertThat(form.getResources().getFontNames())
                    .hasSize(2)
                    .allSatisfy(name -> assertThat(form.getResources().getFont(name))
                            .isNotInstanceOf(PDType3Font.class)
                            .matches(PDFont::isEmbedded));
            assertThat(new String(form.getContents().readAllBytes(), UTF_8))
                    .contains("DeviceCMYK")
                    .doesNotContain("DeviceRGB");
        }
        var parsers = DocumentBuilderFactory.newDefaultInstance();
        parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        var svg = parsers.newDocumentBuilder().parse(new ByteArrayInputStream(Format.SVG.encode(SAMPLE)));
        assertThat(svg.getElementsByTagName("text").item(0).getTextContent()).isEqualTo(AWKWARD);
        assertThat(svg.getElementsByTagName("style").item(0).getTextContent())
                .contains("font-family: 'DejaVu Sans'; src: url(data:", "font-family: 'Tinos")
                .hasSizeLessThan(30_000);
    }

    @Test
    void outlinesNeedNoFont() {
        var drawing = new Drawing(50, 20, g -> new Typeface(Fonts.sans(9), true).drawLine(g, "A*", 5, 15, 0));
        assertThat(new String(Format.PDF.encode(drawing), UTF_8)).doesNotContain("/Font");
        assertThat(new String(Format.SVG.encode(drawing), UTF_8))
                .contains("<path")
                .doesNotContain("<text");
    }

    @Test
    void linesAndTextHaveTheContrastThatTheAuthorKitAsks() {
        assertThat(Palette.contrast(new Color(0xD55E00), Color.WHITE)).isCloseTo(3.9, within(0.05));
        assertThat(Palette.LINES).doesNotHaveDuplicates().allMatch(line -> Palette.contrast(line, Color.WHITE) > 4.5);
        assertThat(IntStream.rangeClosed(0, 100).mapToObj(i -> Palette.ramp(i / 100.0)))
                .allMatch(cell -> Palette.contrast(cell, Palette.textOn(cell)) > 4.5);
    }

    /** Returns a colour as a press shows it, by the profile that PDFBox has for CMYK. */
    private static Color printed(Color colour) throws IOException {
        float[] rgb = PDDeviceCMYK.INSTANCE.toRGB(Palette.cmyk(colour));
        return new Color(rgb[0], rgb[1], rgb[2]);
    }

    @Test
    void theContrastHoldsInPrint() throws IOException {
        for (Color line : Palette.LINES) {
            assertThat(Palette.contrast(printed(line), Color.WHITE))
                    .as("%s", line)
                    .isGreaterThan(4.5);
        }
        for (int i = 0; i <= 100; i++) {
            Color cell = Palette.behindText(i / 100.0);
            assertThat(Palette.contrast(printed(cell), printed(Palette.INK)))
                    .as("cell %s", i)
                    .isGreaterThan(4.5);
        }
    }

    @Test
    void anSvgHoldsItsImages() throws IOException {
        var image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(2, 1, 0xFF123456);
        var drawing = new Drawing(10, 10, g -> g.drawImage(image, 0, 0, null));
        String svg = new String(Format.SVG.encode(drawing), UTF_8);
        String encoded = StringUtils.substringBetween(svg, "data:image/png;base64,", "\"");
        byte[] png = Base64.getMimeDecoder().decode(encoded.replaceAll("&#\\w+;", ""));
        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRGB(2, 1)).isEqualTo(0xFF123456);
    }

    @Test
    void anUnknownFormatIsBadInput(@TempDir Path folder) {
        assertThatThrownBy(() -> SAMPLE.write(folder.resolve("a.eps")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(".pdf, .svg or .png");
    }

    @Test
    void wrappingLosesNothing() {
        assertThat(Typeface.DEFAULT.at(8).wrap("one two WWWWWWW", 40)).containsExactly("one two", "WWWWW", "WW");
    }

    @Test
    void theRampDarkensThroughoutInGreyscale() {
        assertThat(IntStream.rangeClosed(0, 20)
                        .mapToObj(i -> Palette.contrast(Color.WHITE, Palette.ramp(i / 20.0)))
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
