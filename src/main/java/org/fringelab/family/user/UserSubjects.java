package org.fringelab.family.user;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.catalog.Recipes;
import org.fringelab.family.Families;
import org.fringelab.family.Generator;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.files.Location;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Options;
import org.fringelab.option.Shape;
import org.fringelab.results.Schema;
import org.fringelab.search.Domain;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** A user's domain under each combination of its options, with random pairs or the queries of its own files. */
public final class UserSubjects {
    private static final Key<List<YamlNode>> DOMAIN =
            Key.required("domain", Recipes.shape(Domain.class), "A .java file or jar with a Domain");
    private static final Key<YamlNode> OPTIONS = Key.withDefault(
            "options", Shape.node(Shape.type("object")), Map.of(), "The domain's options; a list is swept");
    public static final Key<List<YamlNode>> FILES =
            Key.optional("files", Shape.PATH.oneOrMany(), "Files of instances, which a user's domain reads itself");

    /** The keys of such an item. */
    public static final List<Key<?>> KEYS = List.of(DOMAIN, OPTIONS, FILES, Item.PAIRS, Item.SAMPLE);

    /** So many queries tell one supply of them from another. */
    private static final int TELLING_QUERIES = 16;

    private record OfDomain(Recipe<Domain> domain) implements SpaceRecipe {
        @Override
        public Space create() {
            return domain.create().space();
        }
    }

    private UserSubjects() {}

    /** Returns the users' code that makes a space: none for a built-in family's. */
    public static List<Plugin> plugins(SpaceRecipe space) {
        return space instanceof OfDomain own ? own.domain.plugins() : List.of();
    }

    /** Returns a subject for each combination of options and each file. */
    public static List<Subject> read(Item item) {
        item.refuse(Item.PAIRS, item.values().has(FILES), "'files'");
        item.refuse(Item.SAMPLE, !item.values().has(FILES), "a domain without 'files'");
        List<Path> files = item.files(FILES, List.of(""));
        var subjects = new ArrayList<Subject>();
        for (Recipe<Domain> recipe : Recipes.read(
                Domain.class,
                item.values().get(DOMAIN),
                item.values().get(OPTIONS).entries(),
                item.finder()::expand)) {
            String name = recipe.label().replaceFirst(":[\\w-]+=.*", "");
            if (files.isEmpty()) {
                subjects.add(new Subject(name, name, name, List.of(), () -> drawn(recipe, item)));
            }
            files.forEach(file -> subjects.add(Subject.ofFiles(name, List.of(file), () -> listed(recipe, file, item))));
        }
        return subjects;
    }

    /** The hash is of the queries, so those that an option or an edit leaves alone keep their ids, and can be paired. */
    private static Contents drawn(Recipe<Domain> recipe, Item item) {
        Domain domain = recipe.create();
        Space own = domain.space();
        BiFunction<Space, Integer, List<Query>> pairs = (space, count) -> {
            var random = new Random(Generator.seed(item.seed(), 0));
            return Stream.generate(() -> domain.query(space, random))
                    .limit(count)
                    .toList();
        };
        Supplier<String> hash = () -> Digests.ofAll(pairs.apply(own, TELLING_QUERIES).stream()
                .map(query -> own.format(query.start()) + " " + own.format(query.goal())));
        return new Contents(hash, setting(recipe, own), Optional.empty(), pairs);
    }

    private static Contents listed(Recipe<Domain> recipe, Path file, Item item) {
        Domain domain = recipe.create();
        Supplier<String> hash = () -> Digests.ofFile(file);
        return new Contents(hash, setting(recipe, domain.space()), new QueryList(Location.absolute(file), space -> {
            try {
                return item.sample(QueryList.number(domain.read(space, file), space.unit()));
            } catch (IOException e) {
                throw TextFile.unreadable(file, e);
            } catch (IllegalArgumentException e) {
                throw new InputException(file, String.valueOf(e.getMessage()));
            }
        }));
    }

    private static boolean isTaken(String column) {
        return Schema.isReserved(column)
                || Schema.isOfSummary(column)
                || Families.axisKeys().names().contains(column);
    }

    /** Each option is an axis. One that is named like another column of results gets a prefix. */
    private static List<SpaceSetting> setting(Recipe<Domain> recipe, Space space) {
        var cells = new LinkedHashMap<String, String>();
        Options.values(recipe.create())
                .forEach((option, value) -> cells.put(isTaken(option) ? "option_" + option : option, value));
        return List.of(new SpaceSetting(new OfDomain(recipe), () -> space, cells, true));
    }
}
