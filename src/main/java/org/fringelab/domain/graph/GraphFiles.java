package org.fringelab.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.fringelab.search.Query;

/**
 * Reads DIMACS files and CSV edge lists, plain or gzipped, and writes DIMACS. Small graphs are {@link GraphYaml}'s.
 */
public final class GraphFiles {
    private GraphFiles() {}

    /** Reads a DIMACS {@code .gr} file, with the coordinates of the {@code .co} file beside it if there is one. */
    public static GraphSpace readDimacs(Path file) {
        return beside(file, "co")
                .map(coordinates -> readDimacs(file, coordinates))
                .orElseGet(() -> load(file, () -> Dimacs.readArcs(file).build()));
    }

    /** Reads a DIMACS {@code .gr} file with the coordinates of a {@code .co} file. */
    public static GraphSpace readDimacs(Path file, Path coordinates) {
        GraphSpace graph = load(file, () -> Dimacs.readArcs(file).build());
        return load(coordinates, () -> graph.withCoordinates(Dimacs.readCoordinates(coordinates, graph.size())));
    }

    /** Reads the queries of a DIMACS {@code .p2p} file. */
    public static List<Query> readQueries(Path file, GraphSpace graph) {
        return Dimacs.readQueries(file, graph);
    }

    /** Reads an edge list: a row of source, target and cost per arc, or per two-way edge if it is not directed. */
    public static GraphSpace readEdgeList(Path file, boolean directed) {
        return load(file, () -> EdgeList.read(file, directed));
    }

    /** Tells whether a file starts as a DIMACS {@code .gr} file does, whatever its name. */
    public static boolean isDimacs(Path file) {
        return TextFile.head(file).stream().anyMatch(line -> line.matches("(?i)p\\s+sp\\s+\\d+\\s+\\d+"));
    }

    /** Tells whether a file starts as an edge list does, whatever its name. */
    public static boolean isEdgeList(Path file) {
        return EdgeRows.looksLikeArcs(TextFile.head(file));
    }

    /**
     * Finds the file of the same name with another extension, such as {@code co} or {@code p2p}, plain or gzipped. DIMACS
     * publishes coordinates only with its distances, so {@code USA-road-t.NY.gr} also takes {@code USA-road-d.NY.co}.
     */
    public static Optional<Path> beside(Path file, String extension) {
        String name = String.valueOf(file.getFileName());
        Path distances = file.resolveSibling(extension.equals("co") ? name.replaceFirst("-t\\.", "-d.") : name);
        return Stream.of(file, distances)
                .flatMap(graph -> Stream.of(extension, extension + ".gz")
                        .flatMap(ending -> Stream.of(ending, ending.toUpperCase(Locale.ROOT)))
                        .map(ending -> sibling(graph, ending)))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /**
     * Writes a DIMACS {@code .gr} file, and a {@code .co} file beside it if the graph has coordinates. Both are gzipped
     * if the name ends in {@code .gz}. Returns the files written.
     */
    public static List<Path> writeDimacs(GraphSpace graph, Path file) {
        boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        Path coordinates = sibling(file, gzipped ? "co.gz" : "co");
        double[] xy = graph.coordinates();
        try {
            try (Writer out = writer(file, gzipped)) {
                Dimacs.writeArcs(graph, out);
            }
            if (xy == null) {
                return List.of(file);
            }
            try (Writer out = writer(coordinates, gzipped)) {
                Dimacs.writeCoordinates(xy, out);
            }
            return List.of(file, coordinates);
        } catch (IOException e) {
            throw new InputException(file, "cannot be written: " + e);
        }
    }

    private static Writer writer(Path file, boolean gzipped) throws IOException {
        OutputStream bytes = Files.newOutputStream(file);
        return new BufferedWriter(new OutputStreamWriter(gzipped ? new GZIPOutputStream(bytes) : bytes, UTF_8));
    }

    private static Path sibling(Path file, String extension) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.[^.]+?(\\.gz)?$", "");
        return file.resolveSibling(stem + "." + extension);
    }

    private static GraphSpace load(Path file, Supplier<GraphSpace> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException e) {
            throw new InputException(file, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            throw new InputException(
                    file,
                    "the graph does not fit in this JVM's heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20) + " MB; give it more with -Xmx");
        }
    }
}
