package org.fringelab.experiment.catalog;

import java.util.LinkedHashMap;
import java.util.List;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.AStarIdaStar;
import org.fringelab.algorithm.AraStar;
import org.fringelab.algorithm.BaeStar;
import org.fringelab.algorithm.Beam;
import org.fringelab.algorithm.BudgetedTreeSearch;
import org.fringelab.algorithm.Dijkstra;
import org.fringelab.algorithm.DynamicPotentialSearch;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.Greedy;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.IdaStarCr;
import org.fringelab.algorithm.MeIdaStar;
import org.fringelab.algorithm.MeetInTheMiddle;
import org.fringelab.algorithm.NearOptimalBidirectional;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.family.BuiltIn;
import org.fringelab.family.Families;
import org.fringelab.family.Family;
import org.fringelab.heuristic.Landmarks;
import org.fringelab.search.Heuristic;

/** The algorithms and heuristics that work on any space, together with those of the families. */
final class BuiltIns {
    private static final List<BuiltIn> ALL = withFamilies();

    private BuiltIns() {}

    private static List<BuiltIn> general() {
        return List.of(
                new BuiltIn("fringe", "Fringe", new FringeSearch(), "Fringe Search, in the order of its pseudocode"),
                new BuiltIn(
                        "fringe-stepped", "Fringe-stepped", FringeSearch.stepped(), "Fringe Search with fewer passes"),
                new BuiltIn("astar", "A*", new AStar(), "A*, which reopens closed nodes"),
                new BuiltIn("idastar", "IDA*", new IdaStar(), "Iterative-deepening A*, which keeps only its path"),
                new BuiltIn("me-idastar", "ME-IDA*", new MeIdaStar(), "IDA* with a table of the best g per state"),
                new BuiltIn("rbfs", "RBFS", new Rbfs(), "Korf's recursive best-first search, in linear memory"),
                new BuiltIn("dijkstra", "Dijkstra", new Dijkstra(), "Uniform-cost search, which ignores the heuristic"),
                new BuiltIn(
                        "idastar-cr",
                        "IDA*-CR",
                        new IdaStarCr(),
                        "IDA* that raises its limit by a histogram of what it cut off"),
                new BuiltIn(
                        "bts",
                        "BTS",
                        new BudgetedTreeSearch(),
                        "Budgeted Tree Search: IDA* whose iterations must grow"),
                new BuiltIn(
                        "astar-idastar",
                        "A*+IDA*",
                        new AStarIdaStar(),
                        "A* up to a number of nodes, then IDA* from its frontier"),
                new BuiltIn("mm", "MM", new MeetInTheMiddle(), "Bidirectional search that meets in the middle"),
                new BuiltIn("nbs", "NBS", new NearOptimalBidirectional(), "Near-optimal bidirectional search"),
                new BuiltIn("bae", "BAE*", new BaeStar(), "Bidirectional A* with error; needs a consistent heuristic"),
                new BuiltIn("greedy", "Greedy", new Greedy(), "Greedy best-first search, with no bound on the cost"),
                new BuiltIn("beam", "Beam", new Beam(), "Beam search, which may give up"),
                new BuiltIn(
                        "dps",
                        "DPS",
                        new DynamicPotentialSearch(),
                        "Dynamic Potential Search, within a factor of the optimum"),
                new BuiltIn("arastar", "ARA*", new AraStar(), "Anytime repairing A*"),
                new BuiltIn("default", Heuristics.OWN, "The space's own heuristic"),
                new BuiltIn("landmarks", new Landmarks(), "Numbered states: exact costs to and from a few far ones"),
                new BuiltIn("zero", Heuristic.zero(), "No estimate at all"));
    }

    /** Returns the lines of one kind. */
    static List<BuiltIn> all(Class<?> kind) {
        return ALL.stream().filter(line -> kind.isInstance(line.defaults())).toList();
    }

    /** A name that several families offer stands for each one's on its own spaces. */
    private static List<BuiltIn> withFamilies() {
        var lines = new LinkedHashMap<String, BuiltIn>();
        general().forEach(line -> lines.put(line.name(), line));
        for (Family family : Families.all()) {
            for (BuiltIn line : family.builtIns()) {
                BuiltIn earlier = lines.get(line.name());
                lines.put(line.name(), earlier == null ? line : exceptOn(family, line, earlier));
            }
        }
        return List.copyOf(lines.values());
    }

    private static BuiltIn exceptOn(Family family, BuiltIn own, BuiltIn other) {
        Heuristic either =
                Heuristics.choice(own.name(), space -> (Heuristic) (family.owns(space) ? own : other).defaults());
        return new BuiltIn(own.name(), either, other.summary() + ". " + own.summary());
    }
}
