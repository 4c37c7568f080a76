package org.fringelab.experiment.run;

import static org.fringelab.search.Space.INFINITY;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.family.Families;
import org.fringelab.io.Numbers;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.PathChecker;
import org.jspecify.annotations.Nullable;

/** Checks the answers on one space. A verdict depends on that one answer only, so the order of runs cannot change it. */
final class AnswerChecker {
    static final String PUBLISHED = "published";

    /** Begins the remark on a query whose file gives a wrong length. */
    static final String PUBLISHED_IS_WRONG = "the file's length is wrong: ";

    /**
     * What an answer is held against.
     *
     * @param name the {@code reference} cell
     * @param optimum in units
     */
    private record Reference(String name, OptionalLong optimum) {
        static final Reference NONE = new Reference("", OptionalLong.empty());

        Reference(String name, long optimum) {
            this(name, OptionalLong.of(optimum));
        }
    }

    private final Workload workload;
    private final Space space;
    private final AtomicReferenceArray<OptionalLong> optima;
    private @Nullable Oracle oracle;

    /** Takes the oracle's answers so far, which all checkers of the workload share. */
    AnswerChecker(Workload workload, AtomicReferenceArray<OptionalLong> optima) {
        this.workload = workload;
        this.space = workload.space().create();
        this.optima = optima;
    }

    Space space() {
        return space;
    }

    /** Fills in a row's costs, check and reference, and returns a remark, which may be empty. */
    String judge(int place, Answer answer, Promise promise, Row row) {
        PlannedQuery query = workload.queries().get(place);
        long cost = answer.route().map(Route::cost).orElse(INFINITY);
        Optional<String> fault =
                answer.route().flatMap(route -> PathChecker.fault(space, query.start(), query.goal(), route));
        boolean sound = answer.finished() && fault.isEmpty();
        Double published = workload.publishedApplies() ? query.published() : null;
        Reference reference = published != null && sound && agree(published, cost)
                ? new Reference(PUBLISHED, cost)
                : independentOf(place, published, sound ? cost : INFINITY);

        Check check = fault.isPresent()
                ? Check.INVALID_PATH
                : answer.status()
                        .map(status -> Check.of(status, cost, reference.optimum(), promise))
                        .orElse(Check.UNCHECKED);
        row.set(Column.CHECK, check.toString())
                .set(Column.REFERENCE, reference.name())
                .setCost(Column.COST, shown(cost))
                .setCost(Column.OPTIMAL_COST, shown(reference.optimum().orElse(INFINITY)));
        return fault.orElse(published == null ? "" : remarkOn(published, reference, sound ? cost : INFINITY));
    }

    /** Finds a reference without help from the answer, except that a legal path refutes a longer published length. */
    private Reference independentOf(int place, @Nullable Double published, long walked) {
        PlannedQuery query = workload.queries().get(place);
        OptionalLong optimum = optima.get(place);
        if (optimum == null) {
            optimum = oracle().cost(query.start(), query.goal());
            optima.set(place, optimum);
        }
        if (optimum.isPresent()) {
            return new Reference("oracle", optimum);
        }
        if (space.provesUnreachable(query.start(), query.goal())) {
            return new Reference("proof", INFINITY);
        }
        if (published == null || shown(walked) < published) {
            return Reference.NONE;
        }
        return new Reference(PUBLISHED, published.isInfinite() ? INFINITY : Math.round(published * space.unit()));
    }

    private String remarkOn(double published, Reference reference, long walked) {
        long known = reference.optimum().orElse(walked);
        if (agree(published, known)) {
            return "";
        }
        return PUBLISHED_IS_WRONG + "it gives " + (Double.isInfinite(published) ? "no path" : Numbers.exact(published))
                + ", but " + (known == INFINITY ? "no path exists" : "a path costs " + Numbers.exact(shown(known)));
    }

    private boolean agree(double published, long cost) {
        return Double.isInfinite(published)
                ? cost == INFINITY
                : cost != INFINITY && !Check.differ(shown(cost), published);
    }

    private double shown(long cost) {
        return cost == INFINITY ? Double.POSITIVE_INFINITY : (double) cost / space.unit();
    }

    private Oracle oracle() {
        if (oracle == null) {
            oracle = new Oracle(space, Families.of(space).oracleBudget(space));
        }
        return oracle;
    }
}
