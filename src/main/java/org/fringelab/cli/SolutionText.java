package org.fringelab.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.text.StringEscapeUtils;
import org.fringelab.experiment.catalog.Heuristics;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.solve.Problem;
import org.fringelab.experiment.solve.Solution;
import org.fringelab.option.Shape;
import org.fringelab.results.Check;
import org.fringelab.search.Counters;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.fringelab.search.WideSpace;
import org.jspecify.annotations.Nullable;

/** What {@code solve} prints. The names are those of {@code runs.csv}. */
record SolutionText(Problem problem, Recipe<Strategy> algorithm, Recipe<Heuristic> heuristic, Solution solution) {
    private static final int DECIMALS = 8;

    String plain() {
        var lines = new StringJoiner("\n");
        for (Map.Entry<String, @Nullable Object> field : fields().entrySet()) {
            String name = field.getKey();
            Object value = name.equals("check") ? solution.check() + " (" + verdict() + ")" : field.getValue();
            if (value instanceof List<?> path) {
                var states = new StringJoiner(" > ");
                for (Object state : path) {
                    states.add(
                            state instanceof Map<?, ?> found
                                    ? spell(found.get("cost")) + " after " + found.get("expanded") + " expansions"
                                    : state.toString());
                }
                value = path.isEmpty() ? null : states;
            }
            if (value != null && !name.equals("message")) {
                lines.add(name + " ".repeat(Math.max(1, 14 - name.length())) + spell(value));
            }
        }
        return lines.toString();
    }

    /** Written by hand, because loading Jackson would take longer than the search. */
    String json() {
        return json(fields());
    }

    private static String json(@Nullable Object value) {
        if (value instanceof Map<?, ?> fields) {
            var object = new StringJoiner(", ", "{", "}");
            fields.forEach((name, field) -> object.add(json(name) + ": " + json(field)));
            return object.toString();
        }
        if (value instanceof List<?> items) {
            var array = new StringJoiner(", ", "[", "]");
            for (Object item : items) {
                array.add(json(item));
            }
            return array.toString();
        }
        return value instanceof String text ? '"' + StringEscapeUtils.escapeJson(text) + '"' : spell(value);
    }

    private static String spell(@Nullable Object value) {
        return value instanceof BigDecimal number ? number.toPlainString() : String.valueOf(value);
    }

    /** Says in words what the check found. */
    String verdict() {
        if (solution.fault().isPresent()) {
            return solution.fault().get();
        }
        Route route = solution.result().flatMap(Result::route).orElse(null);
        if (solution.check() == Check.UNCHECKED) {
            if (route == null) {
                return "there is no answer to check";
            }
            return solution.result().orElseThrow().status() == Status.SOLVED
                    ? "the path is legal, but the optimum is not known"
                    : "the path is legal, and the best that was found before the search ended";
        }
        if (solution.optimum().isEmpty()) {
            return "the path is legal, which is all that " + algorithm.label() + " promises";
        }
        long optimum = solution.optimum().getAsLong();
        if (optimum == Space.INFINITY) {
            return "no path exists";
        }
        String best = "the optimum is " + spell(cost(optimum));
        if (route == null) {
            return algorithm.label() + " found no path, but " + best;
        }
        if (solution.check() == Check.OK) {
            return route.cost() == optimum ? "optimal" : "within the declared bound; " + best;
        }
        return "the path of " + algorithm.label() + " costs " + spell(cost(route.cost())) + ", but " + best;
    }

    private Map<String, @Nullable Object> fields() {
        Space space = problem.space();
        Result result = solution.result().orElse(null);
        Route route = result == null ? null : result.route().orElse(null);
        long optimum = solution.optimum().orElse(Space.INFINITY);
        var fields = new LinkedHashMap<String, @Nullable Object>();
        fields.put("start", space.format(problem.start()));
        fields.put("goal", space.format(problem.goal()));
        fields.put("setting", problem.setting().isEmpty() ? null : problem.setting());
        fields.put("algorithm", algorithm.label());
        fields.put("heuristic", Heuristics.label(space, heuristic));
        fields.put("status", result == null ? "error" : result.status().name().toLowerCase(Locale.ROOT));
        fields.put("check", solution.check().toString());
        fields.put("cost", route == null ? null : cost(route.cost()));
        fields.put("optimal_cost", optimum == Space.INFINITY ? null : cost(optimum));
        fields.put("path_length", route == null ? null : route.moves());
        if (result != null) {
            Counters counters = result.counters();
            fields.put("expanded", counters.expanded());
            fields.put(
                    "reexpanded",
                    counters.reexpanded().isPresent() ? counters.reexpanded().getAsLong() : null);
            fields.put("generated", counters.generated());
            fields.put("visited", counters.visited());
            fields.put("iterations", counters.iterations());
            fields.put("peak_nodes", counters.peakNodes());
            fields.put("memory_bytes", counters.memoryBytes());
            fields.putAll(counters.own());
        }
        if (result != null && !result.solutions().isEmpty()) {
            fields.put(
                    "solutions", result.solutions().stream().map(this::fields).toList());
        }
        fields.put("path", route == null ? List.of() : path(route));
        if (solution.isWrong()) {
            fields.put("message", verdict());
        } else if (!solution.remark().isEmpty()) {
            fields.put("message", solution.remark());
        }
        return fields;
    }

    private Map<String, Object> fields(Incumbent found) {
        return Shape.object("cost", cost(found.route().cost()), "expanded", found.expanded(), "nanos", found.nanos());
    }

    private List<String> path(Route route) {
        Space space = problem.space();
        if (space instanceof WideSpace wide && solution.fault().isEmpty()) {
            return wide.describe(route);
        }
        var states = new ArrayList<String>();
        for (long state : route.states()) {
            // A faulty path may hold a number that is no state.
            boolean outside = space instanceof WideSpace || (space.size() > 0 && (state < 0 || state >= space.size()));
            states.add(outside ? "state " + state : space.format(state));
        }
        return states;
    }

    private BigDecimal cost(long units) {
        int decimals = Math.max(DECIMALS, Long.toString(problem.space().unit()).length());
        return BigDecimal.valueOf(units)
                .divide(BigDecimal.valueOf(problem.space().unit()), decimals, RoundingMode.HALF_EVEN)
                .stripTrailingZeros();
    }
}
