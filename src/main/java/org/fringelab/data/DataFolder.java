package org.fringelab.data;

import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;

/** The folder that {@code fringelab get} fills and that configs call {@code ${FRINGELAB_DATA}}. */
public record DataFolder(Path root) {
    /** The environment variable that names the folder. */
    public static final String VARIABLE = "FRINGELAB_DATA";

    /** Returns the folder that the variable names, or else {@code ~/.fringelab/data}. */
    public static DataFolder of(Map<String, String> environment) {
        String given = environment.getOrDefault(VARIABLE, "");
        Path root = given.isEmpty() ? Path.of(home(environment), ".fringelab", "data") : Path.of(given);
        return new DataFolder(root.toAbsolutePath());
    }

    /** Returns the folder that {@code ~} stands for. */
    public static String home(Map<String, String> environment) {
        return environment.getOrDefault("HOME", System.getProperty("user.home"));
    }

    /** Returns a clause that names the command to download a path, or nothing if it lies in no set that is missing. */
    public String advice(Path path) {
        Path asked = path.toAbsolutePath().normalize();
        for (BenchmarkSet set : BenchmarkSet.values()) {
            for (Part part : set.parts()) {
                Path folder = resolve(part).normalize();
                boolean wanted = asked.startsWith(folder)
                        || asked.equals(
                                root.resolve(part.key()).resolve(set.toString()).normalize());
                if (wanted && ArrayUtils.isEmpty(folder.toFile().list())) {
                    return "; download it with 'fringelab get " + set + "'";
                }
            }
        }
        return "";
    }

    Path resolve(Part part) {
        return root.resolve(part.folder());
    }
}
