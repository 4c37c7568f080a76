package org.fringelab.experiment.solve;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Heuristics;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.experiment.config.InstanceSet;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.family.Families;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.QueryList.Listed;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.family.SweepAxis;
import org.fringelab.family.user.UserSubjects;
import org.fringelab.io.InputException;
import org.fringelab.option.Key;
import org.fringelab.results.PublishedCost;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * One query on one space, as {@code solve} and {@code show} take it.
 *
 * @param published the optimum that its file lists, if any
 * @param source names the query and the file that lists it, which for a scenario is not the map
 * @param title names the subject and the query
 * @param setting the values of the axes in words; may be empty
 */
public record Problem(
        Space space,
        long start,
        long goal,
        @Nullable PublishedCost published,
        String source,
        String title,
        String setting) {
    /**
     * Which of a file's queries a command line asks for. What was not given is null.
     *
     * @param instance counted from 0
     */
    public record Pick(
            @Nullable String from,
            @Nullable String to,
            @Nullable Integer instance) {}

    /** Reads the file and finds the two ends. */
    public static Problem read(Arguments arguments, Pick pick) {
        InstanceSet entry = arguments.entry();
        return Planner.reading(entry, () -> read(entry, arguments, pick));
    }

    private static Problem read(InstanceSet entry, Arguments arguments, Pick pick) {
        boolean endsGiven = pick.from != null || pick.to != null;
        if (pick.instance != null && (endsGiven || pick.instance < 0 || pick.instance >= Item.MAX_QUERIES)) {
            throw new InputException(
                    "--instance must be from 0 to " + (Item.MAX_QUERIES - 1) + ", without --from or --to");
        }
        int count = 0;
        for (Subject subject : entry.subjects()) {
            Contents contents = subject.reader().get();
            SpaceSetting setting = setting(subject, contents, arguments);
            Space space = setting.space().get();
            List<Listed> listed = pick.from != null && pick.to != null ? List.of() : queries(contents, space, pick);
            if (endsGiven || listed.isEmpty()) {
                Query own = listed.size() == 1 ? listed.get(0).query() : null;
                var query = new Query(
                        end("--from", pick.from, space, own == null ? null : own.start()),
                        end("--to", pick.to, space, own == null ? null : own.goal()));
                return of(space, query, null, subject.name(), subject.name(), setting.cells());
            }
            count += listed.size();
            boolean alone = listed.size() == 1 && entry.subjects().size() == 1;
            for (Listed row : listed) {
                if (pick.instance == null ? alone : row.instance() == pick.instance) {
                    String which = pick.instance == null ? "" : ", instance " + pick.instance;
                    String file = contents.listing().isPresent()
                            ? new File(contents.listing().get().place()).getName()
                            : subject.name();
                    Double published = setting.publishedApplies() ? row.published() : null;
                    return of(space, row.query(), published, file + which, subject.name() + which, setting.cells());
                }
            }
        }
        throw new InputException(arguments.files().get(0) + " has " + count
                + " queries; pick one with --instance, from 0 to " + (count - 1));
    }

    /** Returns a subject's own queries, or else its random ones up to the one picked. A user's domain always has one. */
    private static List<Listed> queries(Contents contents, Space space, Pick pick) {
        if (contents.listing().isPresent()) {
            return contents.listing().get().queries().apply(space);
        }
        boolean drawn = pick.instance != null
                || !UserSubjects.plugins(contents.settings().get(0).recipe()).isEmpty();
        int count = Objects.requireNonNullElse(pick.instance, 0) + 1;
        return drawn ? QueryList.number(contents.pairs().apply(space, count)) : List.of();
    }

    private static SpaceSetting setting(Subject subject, Contents contents, Arguments arguments) {
        List<SweepAxis> own = Families.named(subject.domain()).axes();
        for (Key<?> key : Families.axisKeys().keys()) {
            if (arguments.given().containsKey(key.name())
                    && own.stream().noneMatch(axis -> axis.key().name().equals(key.name()))) {
                throw new InputException(Arguments.option(key) + " does not apply to " + subject.name());
            }
        }
        if (contents.settings().size() > 1) {
            throw new InputException("one query has one setting, so give each option one value");
        }
        return contents.settings().get(0);
    }

    private static long end(String option, @Nullable String text, Space space, @Nullable Long own) {
        if (text == null) {
            if (own == null) {
                throw new InputException(option + " is missing: give X,Y on a map, or a node's id in a graph");
            }
            return own;
        }
        try {
            return Families.of(space).parse(space, text);
        } catch (InputException | IllegalArgumentException e) {
            throw new InputException(option + ": " + e.getMessage());
        }
    }

    /** Refuses a query that cannot be searched. */
    static Problem of(
            Space space,
            Query query,
            @Nullable Double published,
            String source,
            String title,
            Map<String, String> cells) {
        Families.of(space).objection(space, query).ifPresent(why -> {
            throw new InputException(title + ": " + why);
        });
        PublishedCost listed = published == null ? null : new PublishedCost(published, space.unit());
        return new Problem(space, query.start(), query.goal(), listed, source, title, SpaceSetting.words(cells));
    }

    /** Returns what users should know of the input and the heuristic, in sentences. */
    public List<String> notes(Recipe<Heuristic> heuristic) {
        return Stream.concat(
                        Families.of(space).notes(space, LongStream.of(goal)).stream(),
                        Heuristics.warning(space, heuristic).stream().map(why -> title + " " + why + "."))
                .toList();
    }

    /** Returns a searcher, after the heuristic's preprocessing. An objection of either is bad input. */
    public Searcher searcher(Recipe<Strategy> algorithm, Recipe<Heuristic> heuristic) {
        Strategy strategy = algorithm.create();
        Heuristic estimates = Heuristics.on(space, heuristic);
        strategy.objection(space)
                .or(() -> estimates.objection(space))
                .or(() -> strategy.objection(space, estimates))
                .ifPresent(why -> {
                    throw new InputException(why);
                });
        return new Searcher(strategy, space, estimates.estimator(space));
    }
}
