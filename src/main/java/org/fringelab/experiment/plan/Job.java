package org.fringelab.experiment.plan;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.results.Column;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;

/**
 * One algorithm with one heuristic on one workload. Neither objects to the space or to the other.
 *
 * @param columns the workload's cells, with heuristic, algorithm, strategy, options and bound
 * @param fingerprint a hash of the workload's, and of the options, plug-ins and limits; unique in a plan. Labels, repeats
 *     and the other jobs do not count.
 */
public record Job(
        Workload workload,
        Recipe<Heuristic> heuristic,
        Recipe<Strategy> algorithm,
        Map<String, String> columns,
        String fingerprint) {
    /** Returns the workload's queries. */
    public List<PlannedQuery> queries() {
        return workload.queries();
    }

    /** Returns a cell, empty if it does not apply. */
    public String cell(String column) {
        return columns.getOrDefault(column, "");
    }

    /** Returns a cell, empty if it does not apply. */
    public String cell(Column column) {
        return cell(column.header());
    }

    /** Tells whether the algorithm carries its heuristic. It then stands beside each of the config's heuristics. */
    public boolean ownHeuristic() {
        return algorithm.ownHeuristic().isPresent();
    }

    /** Tells whether a user's code may give the estimates: a heuristic, a part of one, or the domain. */
    public boolean usersHeuristic() {
        return !heuristic.plugins().isEmpty() || !workload.plugins().isEmpty();
    }

    /** Returns the users' code behind its domain, heuristic and algorithm. */
    public List<Plugin> plugins() {
        return Stream.of(workload.plugins(), heuristic.plugins(), algorithm.plugins())
                .flatMap(List::stream)
                .toList();
    }
}
