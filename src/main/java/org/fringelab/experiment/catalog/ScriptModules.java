package org.fringelab.experiment.catalog;

import com.google.common.graph.Traverser;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.io.TextFile;

/** Finds the code that a script may load: the files of its language beside it, or in a folder there, that it names. */
final class ScriptModules {
    private static final Set<String> LANGUAGES = Set.of("py", "sh", "js", "mjs", "rb", "pl", "jl", "lua", "R", "m");

    private ScriptModules() {}

    /** Returns any file and, if it is a script, its modules and theirs. */
    static Iterable<File> with(File file) {
        String language = StringUtils.substringAfterLast(file.getName(), ".");
        return LANGUAGES.contains(language)
                ? Traverser.<File>forGraph(script -> namedBy(script, file.getParentFile(), "." + language))
                        .breadthFirst(file)
                : List.of(file);
    }

    private static List<File> namedBy(File script, File root, String ending) {
        var words = new HashSet<String>();
        try (var text = new TextFile(script.toPath())) {
            for (String line = text.next(); line != null; line = text.next()) {
                words.addAll(List.of(line.split("[^\\p{L}\\p{N}_-]+")));
            }
        }
        var named = new ArrayList<File>();
        for (File folder : List.of(root, script.getParentFile())) {
            for (File entry : entries(folder)) {
                if (words.contains(StringUtils.substringBefore(entry.getName(), ending))) {
                    named.addAll(entry.isDirectory() ? entries(entry) : List.of(entry));
                }
            }
        }
        named.removeIf(file -> !file.isFile() || !file.getName().endsWith(ending));
        return named;
    }

    private static List<File> entries(File folder) {
        File[] entries = folder.listFiles();
        return entries == null ? List.of() : List.of(entries);
    }
}
