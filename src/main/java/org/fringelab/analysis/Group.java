package org.fringelab.analysis;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The algorithms' figures under one setting, on all its queries or on one set's.
 *
 * @param set empty for all sets
 * @param queries those that are valid
 * @param maps the maps that they lie on
 * @param standings in time and expansions, for each field of two algorithms or more; none for an unfinished run
 */
public record Group(
        Setting setting,
        String set,
        int queries,
        int maps,
        List<Tally> tallies,
        Map<Metric, List<Standing>> standings) {

    /** The metrics that are tested. */
    public static final List<Metric> COMPARED = List.of(Metric.TIME, Metric.EXPANDED);

    static Group of(Results results, Setting setting, String set, Slice rows) {
        Slice valid = rows.valid().cases();
        var comparisons = new HashMap<String, Map<Metric, Comparison>>();
        var versusBaseline = Maps.toMap(COMPARED, metric -> rows.compare(results.baseline(), metric));
        versusBaseline.forEach((metric, made) -> made.forEach((label, comparison) ->
                comparisons.computeIfAbsent(label, unused -> new HashMap<>()).put(metric, comparison)));
        List<Tally> tallies = rows.algorithms().stream()
                .map(label -> Tally.of(
                        results, label, rows.of(label), valid.size(), comparisons.getOrDefault(label, Map.of())))
                .toList();
        var standings = new HashMap<Metric, List<Standing>>();
        if (results.unfinished().isEmpty()) {
            versusBaseline.forEach((metric, made) ->
                    standings.put(metric, Standing.all(rows, tallies, metric, Map.of(results.baseline(), made))));
        }
        return new Group(setting, set, valid.size(), valid.maps().size(), tallies, standings);
    }

    /** Returns an algorithm's figures, if it has rows here. */
    public Optional<Tally> tally(String label) {
        return tallies.stream().filter(each -> each.label().equals(label)).findFirst();
    }

    /** Tells whether any algorithm has a pair with the baseline in a metric. */
    public boolean hasPairs(Metric metric) {
        return tallies.stream().anyMatch(tally -> tally.paired(metric).isPresent());
    }

    /** Returns the standings in a metric, those with the strongest promise first. */
    public List<Standing> standings(Metric metric) {
        return standings.getOrDefault(metric, List.of());
    }

    /** Tells whether an algorithm is significantly the best in a metric, of those that promise the same. */
    public boolean wins(String label, Metric metric) {
        return standings(metric).stream()
                .anyMatch(standing ->
                        standing.promise().isPresent() && standing.leader().equals(label) && standing.clear());
    }
}
