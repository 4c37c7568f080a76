package org.fringelab.algorithm;

import static org.fringelab.search.Space.MAX_COST;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Frontier;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;

/**
 * Runs a weighted search in units fine enough for weight × h to be whole. Without reopening, rounding it down could cost a
 * unit at every step, and so break the bound where a step costs only a few units.
 */
record FinerUnits(Solver solver, long factor) implements Solver {
    /** Returns how many fine units make one of the space's: 1 if every arc can afford the rounding. */
    private static long factor(double weight, Space space) {
        BigDecimal exact = BigDecimal.valueOf(weight).stripTrailingZeros();
        if (exact.scale() <= 0 || (weight - 1) * space.minArcCost() >= 2) {
            return 1;
        }
        BigInteger power = BigInteger.TEN.pow(exact.scale());
        return power.divide(power.gcd(exact.unscaledValue())).longValueExact();
    }

    static Optional<String> objection(double weight, Space space) {
        double dearestPath =
                (double) Math.max(space.maxArcCost(), space.unit()) * (space.size() > 0 ? space.size() : 1e6);
        long factor = factor(weight, space);
        return factor == 1 || dearestPath * factor < MAX_COST
                ? Optional.empty()
                : Optional.of(
                        "without reopening, these costs are too large to weight exactly; give the weight fewer digits");
    }

    /** Makes a solver from a space and a weighted estimator. */
    static Solver of(double weight, Space space, Estimator h, BiFunction<Space, Estimator, Solver> maker) {
        long factor = factor(weight, space);
        if (factor == 1) {
            return maker.apply(space, Weight.apply(weight, h));
        }
        double whole = (double) Math.round(weight * factor);
        return new FinerUnits(maker.apply(new Scaled(space, factor), Weight.apply(whole, h)), factor);
    }

    @Override
    public Optional<Route> solve(Search search) {
        search.scale(factor);
        return solver.solve(search).map(route -> new Route(route.cost() / factor, route.states()));
    }

    @Override
    public List<Frontier> frontier(int most) {
        return solver.frontier(most).stream()
                .map(list -> new Frontier(
                        list.name(),
                        list.size(),
                        list.first().stream()
                                .map(entry -> new Frontier.Entry(entry.state(), entry.f() / factor))
                                .toList()))
                .toList();
    }

    @Override
    public Footprint footprint() {
        return solver.footprint();
    }

    private record Scaled(Space space, long factor) implements Space {
        @Override
        public long firstArc(long state) {
            return space.firstArc(state);
        }

        @Override
        public long nextArc(long arc) {
            return space.nextArc(arc);
        }

        @Override
        public long target(long state, long arc) {
            return space.target(state, arc);
        }

        @Override
        public long cost(long state, long arc) {
            return Math.multiplyExact(factor, space.cost(state, arc));
        }

        @Override
        public int size() {
            return space.size();
        }

        @Override
        public long maxArcCost() {
            return factor * space.maxArcCost();
        }
    }
}
