package org.fringelab.experiment.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.experiment.cluster.Shard;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.run.worker.Jvm;
import org.fringelab.results.Column;

/**
 * One repeat of some jobs that are compared with each other. Each combination of algorithm and setting has one JVM for
 * all maps, and the JVMs take turns.
 *
 * @param maps for each map, the tasks of the JVMs
 */
record Round(List<List<Task>> maps) {
    private static final int MOST_JVMS = 12;
    static final long IDLE_JVM_BYTES = 2 * Jvm.INITIAL_HEAP;
    private static final String ALGORITHM = Column.ALGORITHM.header();
    private static final String HEURISTIC = Column.HEURISTIC.header();

    /** Orders the tasks: repeat by repeat, and within one as the seed shuffles settings, maps and JVMs. */
    static List<Round> schedule(List<Task> tasks, Conditions conditions) {
        var random = new Random(conditions.plan().config().seed());
        int most = (int) Math.max(1, Math.min(MOST_JVMS, conditions.idleBytes() / IDLE_JVM_BYTES));
        Set<String> compared = comparedColumns(tasks, conditions.plan().schema().compared());
        Set<String> mixed = Sets.union(compared, Set.of(ALGORITHM, HEURISTIC));
        var rounds = new ArrayList<Round>();
        for (List<Task> alike : shuffledGroups(tasks, task -> List.of(task.repeat(), without(task, mixed)), random)) {
            for (List<Task> team : teams(alike, compared, most, random)) {
                var maps = shuffledGroups(team, Round::mapOf, random);
                maps.forEach(onOneMap -> Collections.shuffle(onOneMap, random));
                rounds.add(new Round(maps));
            }
        }
        rounds.sort(Comparator.comparingInt(round -> round.maps.get(0).get(0).repeat()));
        int parts = 1 + (conditions.runners() - 1) / Math.max(1, rounds.size());
        int stride = conditions.settings().shard().count();
        return rounds.stream()
                .flatMap(round -> IntStream.rangeClosed(1, parts).mapToObj(part -> round.share(part, parts, stride)))
                .filter(round -> !round.maps.isEmpty())
                .toList();
    }

    /** Adds to a compared axis those that apply to only some of its levels, as a diagonal's cost does to connectivity. */
    private static Set<String> comparedColumns(List<Task> tasks, String compared) {
        List<Map<String, String>> settings = tasks.stream()
                .map(task -> task.job().workload().setting())
                .filter(setting -> setting.containsKey(compared))
                .distinct()
                .toList();
        Stream<String> partial = settings.stream()
                .flatMap(setting -> setting.keySet().stream())
                .filter(axis -> settings.stream()
                        .anyMatch(setting -> setting.getOrDefault(axis, "").isEmpty()));
        return Stream.concat(Stream.of(compared), partial).collect(toSet());
    }

    /** Packs tasks into teams of so many JVMs. Those that differ only in the compared column stay together if they fit. */
    private static List<List<Task>> teams(List<Task> tasks, Set<String> compared, int most, Random random) {
        var comparisons = shuffledGroups(tasks, task -> without(task, compared), random);
        var teams = new ArrayList<List<Task>>();
        int room = 0;
        for (List<Task> comparison : comparisons) {
            for (List<List<Task>> jvms :
                    Lists.partition(shuffledGroups(comparison, task -> jvmOf(task.job()), random), most)) {
                if (jvms.size() > room) {
                    teams.add(new ArrayList<>());
                    room = most;
                }
                room -= jvms.size();
                jvms.forEach(teams.get(teams.size() - 1)::addAll);
            }
        }
        return teams;
    }

    /** Returns the cells that all the jobs of one JVM share. */
    static Map<String, String> jvmOf(Job job) {
        var cells = new HashMap<>(job.workload().setting());
        Stream.of(Column.DOMAIN.header(), HEURISTIC, ALGORITHM).forEach(column -> cells.put(column, job.cell(column)));
        return cells;
    }

    private static Object without(Task task, Set<String> columns) {
        Map<String, String> cells = jvmOf(task.job());
        // The default heuristic has another name under each setting.
        cells.put(HEURISTIC, task.job().heuristic().label());
        cells.keySet().removeAll(columns);
        return cells;
    }

    /** Is the same for one list of queries under every setting. */
    private static Object mapOf(Task task) {
        return List.of(
                task.job().cell(Column.MAP_ID), task.job().queries().get(0).id());
    }

    /** Returns what {@link #jvmOf} gives for each of its JVMs. */
    List<Map<String, String>> jvms() {
        return maps.stream()
                .flatMap(List::stream)
                .filter(task -> task.job().algorithm().program() == null)
                .map(task -> jvmOf(task.job()))
                .distinct()
                .toList();
    }

    private static List<List<Task>> shuffledGroups(List<Task> tasks, Function<Task, Object> key, Random random) {
        var groups = new ArrayList<>(tasks.stream()
                .collect(groupingBy(key, LinkedHashMap::new, toList()))
                .values());
        Collections.shuffle(groups, random);
        return groups;
    }

    /** Shares a round among runners that would otherwise be idle, in the way that a sweep is shared among shards. */
    private Round share(int part, int parts, int stride) {
        var share = new ArrayList<List<Task>>();
        for (List<Task> tasks : maps) {
            int map = share.size();
            share.add(tasks.stream()
                    .map(task -> task.only(query -> Shard.numberOf(map, maps.size(), query / stride, parts) == part))
                    .filter(task -> task.size() > 0)
                    .toList());
        }
        share.removeIf(List::isEmpty);
        return new Round(share);
    }
}
