package org.fringelab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fringelab.analysis.Results;
import org.fringelab.io.Numbers;
import org.fringelab.report.prose.Failure;
import org.fringelab.report.prose.Method;
import org.fringelab.report.table.Latex;
import org.fringelab.report.table.TextTable;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;

/** Fills {@code report.mustache}. The page holds its own pictures, and links to the files beside it. */
final class Html {
    private static final int MOST_THUMBNAILS = 200;

    /** A wider table is split, so that it fits a printed page. */
    private static final int MOST_CHARACTERS = 110;

    private static final int NAME_CHARACTERS = 20;
    private static final int MOST_FAILURES = 4;

    private Html() {}

    /** A PNG file with its caption. */
    record Image(String name, String caption, Path file, String latex) {
        String data() throws IOException {
            return "data:image/png;base64," + Base64.getEncoder().encodeToString(Files.readAllBytes(file));
        }
    }

    /** A table with its LaTeX, which the page offers for copying. */
    record TypesetTable(TextTable table, String latex) {
        List<TextTable> panels() {
            return table.panels(
                    at -> 2 + (at == 0 ? Math.min(NAME_CHARACTERS, table.characters(at)) : table.characters(at)),
                    MOST_CHARACTERS);
        }
    }

    private record Provenance(String name, Map<String, String> facts, Map<String, String> inputs, String config) {}

    static String page(Content content, Results results, List<TypesetTable> tables, List<Image> figures)
            throws IOException {
        var sources = new ArrayList<Provenance>();
        var maps = new TreeMap<String, Image>();
        for (Results.Folder folder : results.folders()) {
            Manifest manifest = folder.manifest();
            Path config = folder.path().resolve(ResultFiles.CONFIG);
            String text = Files.exists(config) ? new String(Files.readAllBytes(config), UTF_8) : "";
            sources.add(new Provenance(manifest.name(), facts(manifest), new TreeMap<>(manifest.inputs()), text));
            manifest.thumbnails().forEach((map, name) -> {
                // Only a plain name, so that a folder from someone else cannot pull other files into the page.
                Path file = folder.path().resolve(ResultFiles.MAPS).resolve(name.replaceAll("[/\\\\:\\p{Cc}]", "_"));
                if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    maps.putIfAbsent(map, new Image(map, map.replaceFirst("@\\p{XDigit}+$", ""), file, ""));
                }
            });
        }
        var model = new HashMap<String, Object>();
        model.put("content", content);
        model.put("serious", failures(content, true));
        model.put("mild", failures(content, false));
        model.put(
                "noteCount",
                content.notes().isEmpty() ? "" : Numbers.count(content.notes().size(), "note"));
        model.put("tables", tables);
        model.put("figures", figures);
        model.put("methodLatex", Latex.prose(content.method()));
        model.put("maps", maps.values().stream().limit(MOST_THUMBNAILS).toList());
        model.put("moreMaps", Math.max(0, maps.size() - MOST_THUMBNAILS));
        model.put("sources", sources);
        model.put("imports", results.imports().stream().map(Path::getFileName).toList());
        model.put("style", resource("report.css"));
        // A browser reads every line end as a line feed before it checks the hash.
        String script = resource("report.js").replace("\r", "");
        model.put("script", script);
        model.put(
                "scriptHash",
                Base64.getEncoder()
                        .encodeToString(
                                Hashing.sha256().hashString(script, UTF_8).asBytes()));
        return Mustache.compiler()
                .zeroIsFalse(true)
                .emptyStringIsFalse(true)
                .withLoader(name -> new StringReader(resource(name + ".mustache")))
                .compile(resource("report.mustache"))
                .execute(model);
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(Html.class, name), UTF_8);
    }

    /** Returns the first few failures of a kind, for the top of the page. */
    private static String failures(Content content, boolean serious) {
        List<String> all = content.failures().stream()
                .filter(failure -> failure.serious() == serious)
                .map(Failure::sentence)
                .toList();
        return all.stream()
                .limit(MOST_FAILURES)
                .collect(Collectors.joining(
                        " ", "", all.size() > MOST_FAILURES ? " And " + (all.size() - MOST_FAILURES) + " more." : ""));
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
