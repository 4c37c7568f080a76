package org.fringelab.experiment.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Heuristics;
import org.fringelab.experiment.catalog.Program;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.Config;
import org.fringelab.family.Families;
import org.fringelab.family.SpaceSetting;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Options;
import org.fringelab.option.Shape;
import org.fringelab.results.Column;
import org.fringelab.results.Schema;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;

/** Crosses each workload that it is given with the config's heuristics and algorithms. It keeps no space. */
final class Pairings {
    private static final String HEURISTIC = Column.HEURISTIC.header();

    private record AlgorithmEntry(Recipe<Strategy> recipe, Strategy strategy, Map<String, String> cells) {
        Optional<String> objection(Workload workload, Space space) {
            return strategy instanceof Program program
                    ? ProgramRules.objection(program, Families.of(space), workload)
                    : strategy.objection(space);
        }
    }

    /** A heuristic as it is on one space. */
    private record HeuristicOnSpace(Recipe<Heuristic> recipe, Heuristic heuristic, String label, String identity) {}

    private final Config config;
    private final List<AlgorithmEntry> algorithms;
    private final List<Job> jobs = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<String, Integer> copies = new HashMap<>();
    private boolean heuristicsMeet;

    Pairings(Config config) {
        this.config = config;
        this.algorithms = config.algorithms().stream().map(Pairings::describe).toList();
    }

    private static AlgorithmEntry describe(Recipe<Strategy> recipe) {
        Strategy strategy = recipe.create();
        double bound = strategy.bound();
        if (!(bound >= 1)) {
            throw new InputException(recipe.label() + " declares the bound " + bound + ", but it must be 1 or more");
        }
        var cells = Map.of(
                Column.ALGORITHM.header(), recipe.label(),
                Column.STRATEGY.header(), recipe.name(),
                Column.OPTIONS.header(), recipe.optionsText(),
                Column.BOUND.header(), Shape.spell(bound));
        return new AlgorithmEntry(recipe, strategy, cells);
    }

    List<Job> jobs() {
        return jobs;
    }

    void add(Workload workload, Space space) {
        String words = SpaceSetting.words(workload.setting());
        String where = workload.cell(Column.DOMAIN)
                + (words.isEmpty() ? " set " + workload.cell(Column.SET) : " (" + words + ")");
        Families.of(space)
                .notes(space, workload.queries().stream().mapToLong(PlannedQuery::goal))
                .forEach(notes::add);
        List<AlgorithmEntry> able = algorithms.stream()
                .filter(each -> applies(each.recipe.label(), where, each.objection(workload, space)))
                .toList();
        List<AlgorithmEntry> plain = able.stream()
                .filter(each -> each.recipe.ownHeuristic().isEmpty())
                .toList();
        var labels = new HashMap<String, String>();
        List<HeuristicOnSpace> swept =
                estimates(plain.isEmpty() ? List.of() : config.heuristics(), space, where, labels);
        heuristicsMeet |= swept.size() > 1;
        swept.forEach(heuristic -> plain.forEach(algorithm -> pair(workload, space, where, heuristic, algorithm)));
        for (AlgorithmEntry algorithm : able) {
            estimates(algorithm.recipe.ownHeuristic().stream().toList(), space, where, labels)
                    .forEach(heuristic -> pair(workload, space, where, heuristic, algorithm));
        }
    }

    /** Returns the heuristics that apply. {@code default} beside its own name counts once. */
    private List<HeuristicOnSpace> estimates(
            List<Recipe<Heuristic>> recipes, Space space, String where, Map<String, String> identities) {
        var chosen = new LinkedHashMap<String, HeuristicOnSpace>();
        for (Recipe<Heuristic> recipe : recipes) {
            var each = new HeuristicOnSpace(
                    recipe,
                    Heuristics.on(space, recipe),
                    Heuristics.label(space, recipe),
                    Heuristics.identity(space, recipe));
            if (!identities.computeIfAbsent(each.label, unused -> each.identity).equals(each.identity)) {
                throw new InputException("two different heuristics are called '" + each.label + "' on " + where
                        + "; give one a label, as in {name: ..., label: other}");
            }
            if (applies(each.label, where, each.heuristic.objection(space))) {
                chosen.putIfAbsent(each.label, each);
            }
        }
        return List.copyOf(chosen.values());
    }

    private boolean applies(String label, String where, Optional<String> objection) {
        objection.ifPresent(why -> notes.add(label + " is left out on " + where + ": " + why + "."));
        return objection.isEmpty();
    }

    private void pair(
            Workload workload, Space space, String where, HeuristicOnSpace heuristic, AlgorithmEntry algorithm) {
        Recipe<Strategy> recipe = algorithm.recipe;
        Heuristics.warning(space, heuristic.recipe)
                .ifPresent(why -> notes.add(workload.cell(Column.MAP) + " " + why + "."));
        if (recipe.program() != null
                || applies(recipe.label(), where, algorithm.strategy.objection(space, heuristic.heuristic))) {
            var columns = new LinkedHashMap<>(workload.columns());
            columns.put(HEURISTIC, heuristic.label);
            columns.putAll(algorithm.cells);
            String hash = Digests.of(
                    workload.fingerprint(),
                    heuristic.identity,
                    recipe.identity(),
                    columns.getOrDefault(Column.OPTIONS.header(), ""),
                    config.limits());
            // Labels do not count, so the same thing under a second label needs a number.
            String fingerprint = Digests.of(hash, copies.merge(hash, 1, Integer::sum));
            jobs.add(new Job(workload, heuristic.recipe, recipe, columns, fingerprint));
        }
    }

    Plan plan(Map<String, String> inputs) {
        if (jobs.isEmpty()) {
            throw config.source().error("nothing is left to run. " + String.join(" ", notes));
        }
        String baseline = config.baseline();
        if (jobs.stream().noneMatch(job -> job.algorithm().label().equals(config.baseline()))) {
            baseline = jobs.get(0).algorithm().label();
            notes.add(config.baseline() + " is left out everywhere, so the baseline is " + baseline + ".");
        }
        var columns = new LinkedHashSet<String>();
        jobs.forEach(job -> columns.addAll(job.workload().setting().keySet()));
        boolean byHeuristic = algorithms.size() == 1 && heuristicsMeet;
        String compared =
                config.compared().map(Map.Entry::getKey).orElse(byHeuristic ? HEURISTIC : Column.ALGORITHM.header());
        Schema schema = Schema.of(Families.axes(columns), compared);
        String value = config.compared()
                .map(given -> cell(schema, given.getValue()))
                .orElse(byHeuristic ? jobs.get(0).cell(HEURISTIC) : baseline);
        Stream.concat(config.figures().stream(), config.tables().stream())
                .forEach(section -> checkOptions(section, schema));
        var files = new TreeMap<>(inputs);
        algorithms.stream()
                .map(each -> each.recipe.program())
                .filter(Objects::nonNull)
                .forEach(program -> files.putAll(program.files()));
        return new Plan(config, jobs, schema, baseline, value, List.copyOf(notes), files);
    }

    /** Refuses an {@code option.NAME} that no algorithm or domain has, which a report would find only after the run. */
    private void checkOptions(YamlNode node, Schema schema) {
        if (node.isMap()) {
            node.entries().forEach((key, value) -> {
                checkOption(key, value, schema);
                checkOptions(value, schema);
            });
        } else if (node.isList()) {
            node.items().forEach(item -> checkOptions(item, schema));
        } else {
            checkOption(node.text(), node, schema);
        }
    }

    private void checkOption(String word, YamlNode at, Schema schema) {
        if (word.matches("(?i)option\\.\\w+")) {
            String option = word.substring(word.indexOf('.') + 1);
            var known = new LinkedHashSet<String>();
            algorithms.forEach(
                    each -> known.addAll(Options.values(each.strategy).keySet()));
            boolean isAxis = schema.axisNames().stream().anyMatch(axis -> axis.matches("(?i)(option_)?" + option));
            if (!isAxis && !known.contains(option)) {
                throw at.error(Names.unknown("option", option, known));
            }
        }
    }

    /** Returns the cell of the compared column that a baseline means. */
    private String cell(Schema schema, YamlNode baseline) {
        String column = schema.compared();
        if (!schema.axisNames().contains(column)) {
            throw baseline.error(Names.unknown("axis", column, schema.axisNames()));
        }
        List<String> labels = column.equals(HEURISTIC)
                ? Catalog.labelled(baseline.text(), config.heuristics()).stream()
                        .map(Recipe::label)
                        .limit(1)
                        .toList()
                : List.of();
        return jobs.stream()
                .filter(job -> SpaceSetting.isSpelt(job.cell(column), baseline.text())
                        || labels.contains(job.heuristic().label()))
                .map(job -> job.cell(column))
                .findFirst()
                .orElseThrow(() -> baseline.error(Names.unknown(
                        "baseline",
                        baseline.text(),
                        jobs.stream().map(job -> job.cell(column)).distinct().toList())));
    }
}
