package org.fringelab.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.config.Generation;
import org.fringelab.family.FileKind;
import org.fringelab.io.InputException;
import org.fringelab.option.Key;
import org.fringelab.report.figure.Figures;
import org.fringelab.report.table.Tables;
import org.fringelab.search.Domain;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Lists algorithms, heuristics and generators, with their options and defaults.",
        footer = {"%nExamples:", "  fringelab list", "  fringelab list MyVariant.java"})
final class ListCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "Lists what these .java files or jars offer instead.")
    private List<Path> files = List.of();

    @Option(names = "--schema", description = "Prints the JSON Schema of configs instead.")
    private boolean schema;

    @Override
    int run(PrintWriter out, PrintWriter err) throws JsonProcessingException {
        if (schema) {
            var layout = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
            var json = new ObjectMapper();
            ObjectNode config = json.valueToTree(ConfigFile.schema());
            config.withObject("/properties/figures").setAll(json.<ObjectNode>valueToTree(Figures.schema()));
            config.withObject("/properties/tables").setAll(json.<ObjectNode>valueToTree(Tables.schema()));
            out.println(json.writer(layout).writeValueAsString(config));
            return 0;
        }
        for (Path file : files) {
            if (!Catalog.isPlugin(file.toString())) {
                throw new InputException(file, "expected a .java file or a jar");
            }
        }
        int found = print(out, "Algorithms", Strategy.class)
                + print(out, "Heuristics", Heuristic.class)
                + print(out, "Domains", Domain.class);
        if (found == 0) {
            throw new InputException(files.get(0), "offers no Strategy, Heuristic or Domain");
        }
        if (files.isEmpty()) {
            out.println("Generators\n  " + String.join(", ", Generation.types()));
            out.println("\nFormats of files\n  " + String.join(", ", FileKind.names(FileKind.all())));
        }
        return 0;
    }

    private <T> int print(PrintWriter out, String title, Class<T> kind) {
        List<Recipe<T>> recipes = files.isEmpty()
                ? Catalog.builtIns(kind)
                : files.stream()
                        .flatMap(file -> Catalog.offered(kind, file).stream())
                        .toList();
        if (!recipes.isEmpty()) {
            out.println(title);
            for (Recipe<T> recipe : recipes) {
                out.printf("  %-16s %s%n", recipe.name(), Catalog.summary(recipe));
                for (Key<?> option : recipe.options()) {
                    String about = option.summary() + " (" + option.shape().accepts() + ")";
                    out.printf(
                            "    %-18s %s%n",
                            option.name() + "=" + option.fallback().orElseThrow(), about.strip());
                }
            }
            out.println();
        }
        return recipes.size();
    }
}
