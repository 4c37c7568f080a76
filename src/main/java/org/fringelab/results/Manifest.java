package org.fringelab.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/**
 * What a results folder holds and where it came from: the file {@code manifest.json}.
 *
 * @param format the version of the folder's layout, {@link #FORMAT}
 * @param name the experiment's name
 * @param baseline what ratios refer to: a cell of the column that is {@linkplain Schema#compared() compared}
 * @param algorithms the algorithms in the config's order
 * @param limits the limits per query
 * @param seed the seed of generators, samples and the order of runs
 * @param repeats the JVMs per measurement
 * @param countsOnly whether the rows have no times
 * @param notes what the plan left out, in sentences
 * @param inputs the SHA-256 of each input file and plug-in, by path
 * @param thumbnails the name of a picture in {@link ResultFiles#MAPS}, by {@link Column#MAP_ID}
 * @param batches the batches, oldest first
 * @param schema the folder's axes and counters
 * @param code a hash of the code behind each algorithm, heuristic and domain, by column and cell
 * @param features what sets a map apart, such as {@code swamp}, by {@link Column#MAP_ID}
 * @param planned what a finished run holds
 * @param reads what plug-ins have read by themselves, by the version that their rows' fingerprints include
 */
public record Manifest(
        int format,
        String name,
        String baseline,
        List<Algorithm> algorithms,
        QueryLimits limits,
        long seed,
        int repeats,
        boolean countsOnly,
        List<String> notes,
        Map<String, String> inputs,
        Map<String, String> thumbnails,
        List<Batch> batches,
        Schema schema,
        Map<String, Map<String, String>> code,
        Map<String, List<String>> features,
        Planned planned,
        Map<String, Reads> reads) {

    /** The layout that this version writes. It reads the earlier ones too. */
    public static final int FORMAT = 2;

    private static final ObjectMapper JSON = new ObjectMapper()
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /**
     * An algorithm of the experiment.
     *
     * @param label its cell in {@link Column#ALGORITHM}
     * @param properName its name in tables and figures, such as A*
     * @param bound its guarantee; NaN in format 1, where only {@link Column#BOUND} has it
     * @param complete whether it finds a path whenever one exists
     * @param needsConsistency whether its guarantee holds only under a consistent heuristic
     * @param heuristic the heuristic that it carries, or nothing if it takes those of the sweep
     */
    public record Algorithm(
            String label,
            String properName,
            double bound,
            boolean complete,
            boolean needsConsistency,
            String heuristic) {
        /** Describes an algorithm as format 1 did. */
        public Algorithm(String label, String properName) {
            this(label, properName, Double.NaN, true, false, "");
        }
    }

    /**
     * The whole plan, of which the folder may hold a shard or an unfinished run.
     *
     * @param id the same in all folders of one plan
     * @param rows its combinations of query, setting, algorithm and repeat; 0 in format 1, which does not tell
     * @param parts a hash of each thing that rows depend on, by its name in messages
     */
    public record Planned(String id, long rows, Map<String, String> parts) {}

    /**
     * The files, environment variables and system properties that one version of a plug-in has read.
     *
     * @param users the columns and cells that it stands behind, such as {@code algorithm Mine}; none if it is outdated
     * @param hashes a hash of each, by its kind and name
     */
    public record Reads(List<String> users, Map<String, String> hashes) {
        /** Follows the run's current folder in an absolute path. */
        public static final String HERE = File.separator + "." + File.separator;

        /** Returns a name without that folder. */
        public static String relative(String name) {
            return name.contains(HERE) ? name.substring(name.indexOf(HERE) + HERE.length()) : name;
        }
    }

    /**
     * The limits per query. {@link Long#MAX_VALUE} stands for none.
     *
     * @param expansions the most nodes to expand
     * @param seconds the most time to spend
     * @param memoryBytes the most memory to hold
     */
    public record QueryLimits(long expansions, double seconds, long memoryBytes) {}

    /**
     * Rows that were timed together.
     *
     * @param id the cell in {@link Column#BATCH}
     * @param date when it began, in ISO 8601
     * @param version Fringelab's version
     * @param machine the cell in {@link Column#MACHINE}, the same for the same kind of hardware
     * @param cpu the processor's name
     * @param cores the processors that were available
     * @param memoryBytes the machine's memory
     * @param os the operating system
     * @param jvm the JVM's name and version
     * @param jvmFlags the flags of the worker JVMs
     * @param jobs how many workers ran at once
     */
    public record Batch(
            String id,
            String date,
            String version,
            String machine,
            String cpu,
            int cores,
            long memoryBytes,
            String os,
            String jvm,
            List<String> jvmFlags,
            int jobs) {
        /** Names what bears on times besides the machine. The heap is left out, since it follows the machine. */
        public Set<String> conditions() {
            var conditions = new LinkedHashSet<>(List.of(jvm, "--jobs " + jobs));
            jvmFlags.stream().filter(flag -> !flag.startsWith("-Xmx")).forEach(conditions::add);
            return conditions;
        }
    }

    /** Reads the manifest of a results folder, of any format so far. */
    public static Manifest read(Path folder) {
        Path file = folder.resolve(ResultFiles.MANIFEST);
        try {
            JsonNode tree = JSON.readTree(Files.readAllBytes(file));
            int format = tree.path("format").asInt();
            if (format > FORMAT) {
                throw new InputException(
                        file,
                        "a newer Fringelab wrote these results, in format " + format + "; this one reads format "
                                + FORMAT);
            }
            if (format < 1) {
                throw new InputException(file, "this is no manifest of Fringelab's results format " + FORMAT);
            }
            ((ObjectNode) tree).putIfAbsent("reads", JSON.createObjectNode());
            return JSON.treeToValue(format == 1 ? migrate((ObjectNode) tree) : tree, Manifest.class);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String cause = "the manifest is damaged: " + e.getOriginalMessage();
            throw at == null || at.getLineNr() < 1
                    ? new InputException(file, cause)
                    : new InputException(file, at.getLineNr(), cause);
        } catch (IOException e) {
            throw TextFile.unreadable(file, e);
        }
    }

    /** Writes the manifest into a folder, whole or not at all. */
    public void write(Path folder) throws IOException {
        byte[] text = JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this);
        ResultFiles.replace(folder.resolve(ResultFiles.MANIFEST), text);
    }

    /** Adds what format 1 left unsaid. */
    private static JsonNode migrate(ObjectNode old) {
        old.set("schema", JSON.valueToTree(Schema.FORMAT_1));
        old.set("planned", JSON.valueToTree(new Planned("", 0, Map.of())));
        old.putObject("features");
        old.putObject("code");
        for (JsonNode each : old.path("algorithms")) {
            String label = each.path("label").asText();
            if (each instanceof ObjectNode algorithm) {
                algorithm.setAll(JSON.<ObjectNode>valueToTree(
                        new Algorithm(label, each.path("proper_name").asText(label))));
            }
        }
        return old;
    }

    /** Returns the hashes of what the code behind an algorithm, heuristic or domain has read. */
    public Map<String, String> reads(String column, String cell) {
        var hashes = new HashMap<String, String>();
        reads.values().stream()
                .filter(version -> version.users.contains(column + " " + cell))
                .forEach(version -> version.hashes.forEach((key, hash) -> {
                    String[] words = key.split(" ", 2);
                    String name = Reads.relative(words[1]);
                    if (!words[0].equals("output")) {
                        hashes.put(words[0] + " " + name, hash);
                    } else if (hash.contains(",")) {
                        // A cache that this folder's run made is a plain file to one that found it made.
                        hashes.put("file " + name, hash.substring(hash.lastIndexOf(',') + 1));
                    }
                }));
        return hashes;
    }

    /** Returns a hash of the code behind an algorithm, heuristic or domain, or nothing if it is not known. */
    public String code(String column, String cell) {
        return code.getOrDefault(column, Map.of()).getOrDefault(cell, "");
    }
}
