package org.fringelab.experiment.plan;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.config.InstanceSet;
import org.fringelab.family.Families;
import org.fringelab.family.Family;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.QueryList.Listed;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.family.user.UserSubjects;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.search.Space;

/** Turns a config into a plan. It reads every input, so bad input is found before anything runs. */
public final class Planner {
    /** The cause for input within the limits that this JVM has no room for. */
    public static final String HEAP_FULL = "this does not fit in the heap; give Java more, as in JAVA_OPTS=-Xmx8g";

    private final Config config;
    private final SweepSize size;
    private final Inputs inputs = new Inputs();
    private final Pairings pairings;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, BitSet> instancesTaken = new HashMap<>();
    private final Map<String, String> domainCode = new HashMap<>();
    private final Map<String, Integer> copies = new HashMap<>();

    private Planner(Config config) {
        this.config = config;
        this.size = new SweepSize(config);
        this.pairings = new Pairings(config);
    }

    /** Returns the plan, the same for the same config and files. */
    public static Plan plan(Config config) {
        // What the config itself tells is refused before the first map is made.
        var least = new SweepSize(config);
        config.instances()
                .forEach(entry -> least.count(
                        entry, entry.subjects().size(), 1, entry.pairs().orElse(1)));
        var planner = new Planner(config);
        config.instances().forEach(entry -> planner.add(entry, entry.subjects()));
        return planner.pairings.plan(planner.inputs.hashes());
    }

    /** Returns the jobs on the maps of one name, and reads no other map. */
    public static List<Job> jobs(Config config, String map) {
        var planner = new Planner(config);
        for (InstanceSet entry : config.instances()) {
            planner.add(
                    entry,
                    entry.subjects().stream()
                            .filter(subject -> subject.name().equals(map))
                            .toList());
        }
        return planner.pairings.jobs();
    }

    /** Reads input for an item, and turns what goes wrong into an error at the item or in the user's code. */
    public static <T> T reading(InstanceSet entry, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException e) {
            throw entry.node().error(String.valueOf(e.getMessage()));
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw Plugin.blame(e);
        } catch (OutOfMemoryError e) {
            throw entry.node().error(HEAP_FULL);
        }
    }

    private void add(InstanceSet entry, List<Subject> subjects) {
        for (int at = 0; at < subjects.size(); at++) {
            Subject subject = subjects.get(at);
            // Where the item tells the number of queries, its first subject shows the size of them all.
            int spaces = entry.pairs().isEmpty() ? 1 : at == 0 ? subjects.size() : 0;
            reading(entry, () -> add(entry, subject, subject.reader().get(), spaces));
        }
    }

    private List<PlannedQuery> add(InstanceSet entry, Subject subject, Contents contents, int spaces) {
        String hash = contents.hash().get();
        QueryList listing = contents.listing()
                .filter(unused -> entry.pairs().isEmpty())
                .orElseGet(() -> randomPairs(entry, subject, contents));
        String set = entry.name().orElse(subject.set());
        String listHash = listing.hash().apply(hash);
        String origin = inputs.origin(set, listing.place(), listHash);
        String queriesPart = Digests.of(listHash, listing.costsHash().get());
        List<PlannedQuery> queries = List.of();
        for (SpaceSetting setting : contents.settings()) {
            Space space = setting.space().get();
            List<Listed> listed = listing.queries().apply(space);
            if (listed.isEmpty()) {
                throw new InputException(listing.place() + ": holds no query");
            }
            if (queries.isEmpty()) {
                size.count(entry, spaces, contents.settings().size(), listed.size());
            }
            if (!domainCode
                    .computeIfAbsent(subject.domain(), unused -> code(setting))
                    .equals(code(setting))) {
                throw entry.node()
                        .error("two different domains are called '" + subject.domain()
                                + "'; give one a label, as in 'domain: {name: ..., label: other}'");
            }
            // A scenario has the same queries on every copy of its map.
            BitSet taken = instancesTaken.computeIfAbsent(
                    Digests.of(origin, subject.domain(), subject.name(), setting.cells()), unused -> new BitSet());
            if (!seen.add(Digests.of(origin, subject.place(), setting.cells()))
                    || listed.stream().anyMatch(row -> taken.get(row.instance()))) {
                throw entry.node().error(listing.place() + " is listed twice, so its queries would count twice");
            }
            listed.forEach(row -> taken.set(row.instance()));
            // Settings mostly have the same list, and then share it.
            List<PlannedQuery> own = planned(origin, space, listed);
            queries = own.equals(queries) ? queries : own;
            pairings.add(workload(subject, set, hash, queriesPart, setting, space, queries), space);
        }
        return queries;
    }

    private static String code(SpaceSetting setting) {
        return UserSubjects.plugins(setting.recipe()).stream()
                .map(own -> own.className() + " " + own.sha256())
                .collect(Collectors.joining());
    }

    private QueryList randomPairs(InstanceSet entry, Subject subject, Contents contents) {
        return new QueryList(subject.place(), hash -> Digests.of(hash, config.seed()), () -> "", space -> {
            try {
                int count = entry.pairs().orElse(Item.DEFAULT_PAIRS);
                return entry.item().sample(QueryList.number(contents.pairs().apply(space, count)));
            } catch (IllegalArgumentException e) {
                throw new InputException(subject.place() + ": " + e.getMessage());
            }
        });
    }

    private static List<PlannedQuery> planned(String origin, Space space, List<Listed> listed) {
        Family family = Families.of(space);
        return listed.stream()
                .map(each -> new PlannedQuery(
                        origin,
                        each.instance(),
                        space.format(each.query().start()),
                        space.format(each.query().goal()),
                        each.query().start(),
                        each.query().goal(),
                        each.published(),
                        family.objection(space, each.query()).orElse(null)))
                .toList();
    }

    private Workload workload(
            Subject subject,
            String set,
            String hash,
            String queriesPart,
            SpaceSetting setting,
            Space space,
            List<PlannedQuery> queries) {
        Family family = Families.of(space);
        var columns = new LinkedHashMap<>(setting.cells());
        columns.put(Column.DOMAIN.header(), subject.domain());
        columns.put(Column.SET.header(), set);
        columns.put(Column.MAP.header(), subject.name());
        columns.put(Column.MAP_ID.header(), Inputs.identify(subject.name(), hash));
        if (family.states(space) > 0) {
            columns.put(Column.STATES.header(), Integer.toString(family.states(space)));
        }
        // A user's domain is known by its code. Its name is a label, and so is that of the queries that it draws.
        String code = code(setting);
        String input = Digests.of(
                code.isEmpty() ? subject.domain() : code,
                subject.name().equals(subject.domain()) ? "" : subject.name(),
                hash,
                queriesPart,
                setting.cells());
        return new Workload(
                setting.recipe(),
                columns,
                setting.cells(),
                queries,
                setting.publishedApplies(),
                subject.files().stream().map(inputs::use).toList(),
                family.oracleBudget(space),
                family.thumbnail(space).isPresent(),
                family.features(space),
                Digests.of(input, copies.merge(input, 1, Integer::sum)));
    }
}
