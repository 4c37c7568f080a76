package org.fringelab.experiment.catalog;

import java.io.File;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.io.Digests;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.search.Estimator;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;

/**
 * An outside program that a config names as an algorithm. It declares a promise as a strategy does, but has no solver.
 *
 * @param command its words for results to show, with each file by its name alone
 * @param startup the seconds that it may take besides searching
 * @param words the executable's absolute path, and the arguments with their placeholders
 * @param folder where it runs
 * @param files the SHA-256 of the executable, each file among the arguments with its modules, and each that it uses, by absolute path
 * @param assumes the cell that it takes an axis to have, where that is not the default
 * @param handles the features of a space that it treats as we do
 */
public record Program(
        String command,
        double bound,
        double startup,
        List<String> words,
        File folder,
        Map<String, String> files,
        Map<String, String> assumes,
        List<String> handles)
        implements Strategy, Serializable {
    private static final String NO_SOLVER = "it is an outside program, which only the command 'run' starts";

    /** A word is a run of quoted stretches and of characters other than spaces. */
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|[^\\s\"'])++");

    static final Key<List<String>> COMMAND = Key.required(
            "command",
            Shape.node(Shape.type("string", "array")).map(Program::split),
            "An outside program with its arguments, in place of a name");
    private static final Key<String> FOLDER =
            Key.withDefault("folder", Shape.TEXT, ".", "Where a command runs; by default beside the config");
    private static final Key<String> LABEL = Key.optional("label", Shape.TEXT, "What results call it");
    private static final Key<Double> BOUND = Key.withDefault(
            "bound",
            Shape.node(Shape.type("number", "string"))
                    .map(node -> node.text().matches("(?i)\\.?inf(inity)?")
                            ? Double.POSITIVE_INFINITY
                            : node.decimal("bound").doubleValue()),
            1,
            "The most that a command's paths cost, as a multiple of the optimum; or inf");
    private static final Key<Integer> STARTUP = Key.withDefault(
            "startup", Shape.count(0, Integer.MAX_VALUE), 3, "The seconds that a command may take to load");
    private static final Key<YamlNode> ASSUMES = Key.withDefault(
            "assumes", Shape.node(Shape.type("object")), Map.of(), "The axes' values that a command is written for");
    private static final Key<List<String>> HANDLES =
            Key.optional("handles", Shape.TEXT.oneOrMany(), "Which of swamp and water a command treats as we do");
    private static final Key<List<String>> USES =
            Key.optional("uses", Shape.TEXT.oneOrMany(), "Other files whose change reruns a command's rows");

    static final Section KEYS = new Section(COMMAND, LABEL, FOLDER, USES, BOUND, STARTUP, ASSUMES, HANDLES);

    /** Reads an item of {@code algorithms}, and finds and hashes its files. */
    static Program read(YamlNode item, Function<String, Path> locate) {
        Values values = KEYS.read(item);
        File folder =
                locate.apply(values.get(FOLDER)).toAbsolutePath().normalize().toFile();
        if (!folder.isDirectory()) {
            throw new InputException(folder.toPath(), "no such folder");
        }
        var words = new ArrayList<String>();
        var shown = new ArrayList<String>();
        var files = new TreeMap<String, String>();
        for (String typed : values.get(COMMAND)) {
            String word = expand(typed, locate);
            word = words.isEmpty() ? executable(word, folder).getPath() : word;
            String name = word.replaceFirst("^-[\\w-]+=", "");
            File file = within(folder, name);
            if (file.isFile()) {
                for (File code : ScriptModules.with(file)) {
                    files.put(code.toPath().normalize().toString(), Digests.ofFile(code.toPath()));
                }
            }
            words.add(word);
            shown.add(file.isFile() ? word.replace(name, file.getName()) : word);
        }
        for (String name : values.find(USES).orElse(List.of())) {
            Path file = within(folder, expand(name, locate)).toPath().normalize();
            files.put(file.toString(), Digests.ofFile(file));
        }
        var assumes = new TreeMap<String, String>();
        values.get(ASSUMES).lowerCaseEntries().forEach((axis, cell) -> assumes.put(axis, cell.text()));
        return new Program(
                String.join(" ", shown),
                values.get(BOUND),
                values.get(STARTUP),
                words,
                folder,
                files,
                assumes,
                values.find(HANDLES).orElse(List.of()));
    }

    /** Returns the keys of an item that must be rewritten to hold in a results folder's copy of the config. */
    static Map<String, Object> relocate(YamlNode item, UnaryOperator<String> absolute) {
        Values values = KEYS.read(item);
        var written = new TreeMap<String, Object>(Map.of(FOLDER.name(), absolute.apply(values.get(FOLDER))));
        Function<String, Path> locate = absolute.andThen(Path::of);
        for (Key<List<String>> key : List.of(COMMAND, USES)) {
            values.find(key)
                    .ifPresent(words -> written.put(
                            key.name(),
                            words.stream().map(word -> expand(word, locate)).toList()));
        }
        return written;
    }

    private static List<String> split(YamlNode command) {
        if (!command.isList() && !WORD.matcher(command.text()).replaceAll("").isBlank()) {
            throw command.error("a quote in the command is never closed");
        }
        List<String> words = command.isList()
                ? command.items().stream().map(YamlNode::text).toList()
                : WORD.matcher(command.text())
                        .results()
                        .map(word -> word.group().replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"))
                        .toList();
        if (words.isEmpty()) {
            throw command.error("the command is empty");
        }
        if (!command.isList() && words.stream().anyMatch(word -> word.matches("[|;<]|&&|\\d?>.*"))) {
            throw command.error("no shell runs the command, so it cannot pipe or redirect; put that in a script");
        }
        return words;
    }

    /** Replaces a leading {@code ~} or variable. One that holds no path must lose the config's folder again. */
    private static String expand(String word, Function<String, Path> locate) {
        if (!word.matches("~/.*|\\$\\{\\w+}(/.*)?")) {
            return word;
        }
        Path path = locate.apply(word).toAbsolutePath();
        Path base = locate.apply("").toAbsolutePath();
        return (Files.exists(path) || !path.startsWith(base) ? path : base.relativize(path)).toString();
    }

    private static File within(File folder, String name) {
        return new File(name).isAbsolute() ? new File(name) : new File(folder, name);
    }

    /** Looks along the PATH as a shell would, and then in the folder. */
    private static File executable(String name, File folder) {
        String path = name.contains("/") ? "" : System.getenv().getOrDefault("PATH", "");
        List<File> found = Stream.of((path + File.pathSeparator).split(File.pathSeparator, -1))
                .map(place -> within(within(folder, place), name))
                .flatMap(file -> Stream.of(file, new File(file + ".exe")))
                .filter(File::isFile)
                .toList();
        return found.stream()
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        found.isEmpty()
                                ? "found no program " + Fields.quote(name) + " on the PATH or in " + folder
                                : found.get(0) + " is not executable; use chmod +x, or name its interpreter first"));
    }

    /** Returns the executable's name. */
    public String name() {
        return new File(words.get(0)).getName();
    }

    /** Returns text that tells its code from any other, wherever that lies. */
    String identity() {
        return Digests.ofAll(files.values().stream().sorted());
    }

    /** Tells whether an argument holds this placeholder. */
    public boolean asksFor(String placeholder) {
        return words.stream().anyMatch(word -> word.contains("{" + placeholder + "}"));
    }

    /** Returns the words with these placeholders filled in. Any other braces are the program's own. */
    public List<String> filled(Map<String, String> values) {
        return words.stream()
                .map(word -> Pattern.compile("\\{(\\w+)}")
                        .matcher(word)
                        .replaceAll(name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), name.group()))))
                .toList();
    }

    /** Tells whether it is called as an entry built on the start kit of the Grid-based Path Planning Competition. */
    public boolean isStartKit() {
        return words.size() >= 4
                && String.join(" ", words.subList(words.size() - 3, words.size()))
                        .matches("-(run|check|full) \\{map} \\{scenario}");
    }

    @Override
    public Optional<String> objection(Space space) {
        return Optional.of(NO_SOLVER);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        throw new InputException(NO_SOLVER);
    }
}
