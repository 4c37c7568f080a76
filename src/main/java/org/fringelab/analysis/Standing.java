package org.fringelab.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fringelab.results.Promise;

/**
 * Which algorithm is best in a metric. Coverage comes first: only those compete that gave no wrong answer and answered
 * the largest share of their queries.
 *
 * @param promise what all the entrants promise; empty for the standing of all algorithms where their promises differ
 * @param entrants how many algorithms that is
 * @param leader the one with the lowest paired ratios
 * @param rivals the others that compete, each compared with the leader
 */
public record Standing(Optional<Promise> promise, int entrants, String leader, Map<String, Comparison> rivals) {
    /**
     * Returns a standing for each promise, the strongest first, and one across them if that has another leader.
     *
     * @param given the comparisons that have been made already, by their baseline
     */
    static List<Standing> all(
            Slice rows, List<Tally> tallies, Metric metric, Map<String, Map<String, Comparison>> given) {
        var made = new HashMap<>(given);
        var byPromise = new TreeMap<Promise, List<Tally>>(
                Comparator.comparingDouble(Promise::bound).thenComparing(promise -> !promise.complete()));
        tallies.forEach(tally -> byPromise
                .computeIfAbsent(tally.promise(), unused -> new ArrayList<>())
                .add(tally));
        var standings = new ArrayList<Standing>();
        byPromise.forEach((promise, peers) ->
                of(rows, Optional.of(promise), peers, metric, made).ifPresent(standings::add));
        if (byPromise.size() > 1) {
            of(rows, Optional.empty(), tallies, metric, made)
                    .filter(all -> standings.isEmpty() || !all.leader.equals(standings.get(0).leader))
                    .ifPresent(standings::add);
        }
        return standings;
    }

    private static Optional<Standing> of(
            Slice rows,
            Optional<Promise> promise,
            List<Tally> tallies,
            Metric metric,
            Map<String, Map<String, Comparison>> made) {
        List<Tally> measured = tallies.stream()
                .filter(tally -> !Double.isNaN(tally.mean(metric)))
                .toList();
        List<String> field = contenders(measured).stream().map(Tally::label).toList();
        if (field.size() < 2) {
            return Optional.empty();
        }
        String leader = field.get(0);
        for (String label : field.subList(1, field.size())) {
            Comparison known = made.getOrDefault(leader, Map.of()).get(label);
            double ratio = known == null
                    ? rows.pairs(label, leader, metric).ratio()
                    : known.ratio().estimate();
            leader = ratio < 1 ? label : leader;
        }
        var rivals = new LinkedHashMap<>(made.computeIfAbsent(leader, baseline -> rows.compare(baseline, metric)));
        rivals.keySet().retainAll(field);
        return Optional.of(new Standing(promise, tallies.size(), leader, rivals));
    }

    /** Returns those that were never wrong and, of them, answered the largest share of their queries. */
    public static List<Tally> contenders(List<Tally> tallies) {
        List<Tally> sound = tallies.stream()
                .filter(tally -> tally.coverage().count(Outcome.WRONG) == 0)
                .toList();
        double most = sound.stream().mapToDouble(Standing::share).max().orElse(0);
        return sound.stream().filter(tally -> share(tally) == most).toList();
    }

    private static double share(Tally tally) {
        return (double) tally.coverage().answered() / tally.coverage().queries();
    }

    /** Tells whether the leader is significantly better than every rival. */
    public boolean clear() {
        return unbeaten().isEmpty();
    }

    /** Returns the rivals that the leader is not significantly better than. */
    public List<String> unbeaten() {
        return rivals.entrySet().stream()
                .filter(rival -> !(rival.getValue().significant()
                        && rival.getValue().ratio().estimate() > 1))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the rival with the lowest ratio to the leader. */
    public Map.Entry<String, Comparison> runnerUp() {
        return rivals.entrySet().stream()
                .min(Comparator.comparingDouble(
                        rival -> rival.getValue().ratio().estimate()))
                .orElseThrow();
    }
}
