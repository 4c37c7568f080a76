package org.fringelab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.fringelab.analysis.Results;
import org.fringelab.io.Numbers;
import org.fringelab.report.prose.Method;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;

/** Fills {@code report.mustache}. The page has no script, and holds its own pictures. */
final class Html {
    private static final int MOST_THUMBNAILS = 200;

    private Html() {}

    /** A PNG file with its caption. */
    record Picture(String name, String caption, Path file) {
        String data() throws IOException {
            return "data:image/png;base64," + Base64.getEncoder().encodeToString(Files.readAllBytes(file));
        }
    }

    private record Source(String name, Map<String, String> facts, Map<String, String> inputs, String config) {}

    static String page(Content content, Results results, List<Picture> figures) throws IOException {
        var sources = new ArrayList<Source>();
        var maps = new TreeMap<String, Picture>();
        for (Results.Folder folder : results.folders()) {
            Manifest manifest = folder.manifest();
            Path config = folder.path().resolve(ResultFiles.CONFIG);
            String text = Files.exists(config) ? new String(Files.readAllBytes(config), UTF_8) : "";
            sources.add(new Source(manifest.name(), facts(manifest), new TreeMap<>(manifest.inputs()), text));
            manifest.thumbnails().forEach((map, name) -> {
                // Only a plain name, so that a folder from someone else cannot pull other files into the page.
                Path file = folder.path().resolve(ResultFiles.MAPS).resolve(name.replaceAll("[/\\\\:\\p{Cc}]", "_"));
                if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    maps.putIfAbsent(map, new Picture(map, map.replaceFirst("@\\p{XDigit}+$", ""), file));
                }
            });
        }
        Map<String, Object> model = Map.of(
                "content",
                content,
                "figures",
                figures,
                "maps",
                maps.values().stream().limit(MOST_THUMBNAILS).toList(),
                "moreMaps",
                Math.max(0, maps.size() - MOST_THUMBNAILS),
                "sources",
                sources,
                "imports",
                results.imports().stream().map(Path::getFileName).toList());
        try (Reader template = new InputStreamReader(
                Objects.requireNonNull(Html.class.getResourceAsStream("report.mustache")), UTF_8)) {
            return Mustache.compiler()
                    .zeroIsFalse(true)
                    .emptyStringIsFalse(true)
                    .compile(template)
                    .execute(model);
        }
    }

    private static Map<String, String> facts(Manifest manifest) {
        var facts = new LinkedHashMap<String, String>();
        facts.put("Seed", String.valueOf(manifest.seed()));
        facts.put("Repeats", manifest.countsOnly() ? "none: counts only" : String.valueOf(manifest.repeats()));
        facts.put("Limits per query", Method.limits(manifest.limits()));
        for (Manifest.Batch batch : manifest.batches()) {
            facts.put(
                    "Batch " + batch.id(),
                    String.join(
                            "; ",
                            batch.date(),
                            "Fringelab " + batch.version(),
                            batch.cpu() + ", " + Numbers.count(batch.cores(), "core") + ", "
                                    + Numbers.size((double) batch.memoryBytes()),
                            batch.os(),
                            batch.jvm() + " " + String.join(" ", batch.jvmFlags()),
                            Numbers.count(batch.jobs(), "worker") + " at once"));
        }
        facts.put("Results format", String.valueOf(manifest.format()));
        return facts;
    }
}
