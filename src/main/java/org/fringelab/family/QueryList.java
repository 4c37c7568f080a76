package org.fringelab.family;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/**
 * The queries that a file or a generator lists.
 *
 * @param place the file's absolute path, or a generated name
 * @param hash turns the subject's hash into one that covers the whole list too, and is part of each query's id
 * @param costsHash covers any published costs that {@code hash} does not
 * @param queries gives the sampled queries, with the states of a setting's space
 */
public record QueryList(
        String place, UnaryOperator<String> hash, Supplier<String> costsHash, Function<Space, List<Listed>> queries) {
    /** For a list that the subject's own hash covers. */
    public QueryList(String place, Function<Space, List<Listed>> queries) {
        this(place, hash -> hash, () -> "", queries);
    }

    /**
     * A query of a list.
     *
     * @param instance its number in the whole list, from 0
     * @param published its cost as users see costs: infinite for "no path", null if the file gives none
     */
    public record Listed(
            int instance, Query query, @Nullable Double published) {}

    /** Numbers queries, whose optima are in a space's units. */
    public static List<Listed> number(List<Instance<Query>> instances, long unit) {
        var listed = new ArrayList<Listed>();
        for (Instance<Query> each : instances) {
            long optimum = each.optimum().orElse(0);
            double cost = optimum == Space.INFINITY ? Double.POSITIVE_INFINITY : (double) optimum / unit;
            listed.add(new Listed(listed.size(), each.problem(), each.optimum().isPresent() ? cost : null));
        }
        return listed;
    }

    /** Numbers queries whose costs are not known. */
    public static List<Listed> number(List<Query> queries) {
        return number(queries.stream().map(Instance::new).toList(), 1);
    }
}
