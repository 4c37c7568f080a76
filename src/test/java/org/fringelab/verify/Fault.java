package org.fringelab.verify;

import static org.fringelab.verify.laws.Law.COMPLETENESS;
import static org.fringelab.verify.laws.Law.COUNTERS;
import static org.fringelab.verify.laws.Law.IMPROVING_SOLUTIONS;
import static org.fringelab.verify.laws.Law.LEGAL_PATHS;
import static org.fringelab.verify.laws.Law.LIMITS;
import static org.fringelab.verify.laws.Law.NO_CRASH;
import static org.fringelab.verify.laws.Law.OPTIMALITY;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.REUSE;
import static org.fringelab.verify.laws.Law.TERMINATION;
import static org.fringelab.verify.laws.Law.UPDATE;

import java.util.List;
import java.util.function.Function;
import org.fringelab.search.Strategy;
import org.fringelab.verify.laws.Law;

/** A mistake that search code has been seen to make, with the kind of input that shows it and the laws that it breaks. */
enum Fault {
    GOAL_ACCEPTED_WHEN_GENERATED(FaultyAStar::new, "small graphs", OPTIMALITY),
    OPEN_NODE_NOT_IMPROVED(FaultyAStar::new, "small graphs", OPTIMALITY),
    NO_REOPENING(FaultyAStar::new, "small graphs", OPTIMALITY),
    PARALLEL_ARCS_COLLAPSE(FaultyAStar::new, "small graphs", OPTIMALITY),
    TABLE_KEPT_BETWEEN_QUERIES(FaultyAStar::new, "small graphs", REUSE, LIMITS),
    OPEN_LIST_KEPT_AFTER_A_LIMIT(FaultyAStar::new, "small graphs", REUSE, NO_CRASH, LIMITS),
    START_IS_NEVER_THE_GOAL(FaultyAStar::new, "small graphs", COMPLETENESS),
    LIMIT_PASSED_OFF_AS_NO_PATH(FaultyAStar::new, "small graphs", LIMITS),
    ESTIMATE_IN_THE_WRONG_UNIT(FaultyAStar::new, "small graphs", OPTIMALITY),
    WEIGHT_ABOVE_THE_BOUND(FaultyAStar::new, "small graphs", OPTIMALITY),
    PARENT_NOT_UPDATED(FaultyAStar::new, "small graphs", LEGAL_PATHS),
    COST_IN_A_FLOAT(FaultyAStar::new, "small graphs", LEGAL_PATHS),
    ONLY_KEPT_CHILDREN_COUNTED(FaultyAStar::new, "small graphs", COUNTERS),
    START_NOT_COUNTED(FaultyAStar::new, "small graphs", COUNTERS),
    TIES_DEPEND_ON_A_GLOBAL(FaultyAStar::new, "small graphs", REPEATABILITY, REUSE, LIMITS),
    EMPTY_OPEN_LIST_THROWS(FaultyAStar::new, "small graphs", NO_CRASH),
    EQUAL_COST_REOPENS(FaultyAStar::new, "small graphs", TERMINATION),
    CORNER_RULE_IGNORED(FaultyAStar::new, "small grids", LEGAL_PATHS),
    TREE_TAKEN_FOR_GROUND(FaultyAStar::new, "small grids", LEGAL_PATHS),
    ONLY_JUMP_POINTS_RETURNED(FaultyAStar::new, "small grids", LEGAL_PATHS),
    X_AND_Y_SWAPPED(FaultyAStar::new, "small grids", LEGAL_PATHS),
    STOPS_WHEN_THE_FRONTIERS_FIRST_MEET(FaultyBidirectional::new, "small graphs", OPTIMALITY),
    FORWARD_ARCS_USED_BACKWARDS(FaultyBidirectional::new, "small graphs", LEGAL_PATHS, COMPLETENESS, OPTIMALITY),
    BACKWARD_EXPANSIONS_NOT_COUNTED(FaultyBidirectional::new, "small graphs", COUNTERS),
    INCUMBENT_GETS_WORSE(FaultyAStar::new, "small graphs", IMPROVING_SOLUTIONS),
    INCUMBENT_IS_NO_PATH(FaultyAStar::new, "small graphs", LEGAL_PATHS),
    GIVES_UP_THOUGH_COMPLETE(FaultyAStar::new, "small graphs", COMPLETENESS),
    OWN_COUNTER_NOT_RESET(FaultyAStar::new, "small graphs", REUSE),
    UPDATE_FROM_F(FaultyAStar::new, "tile boards", UPDATE),
    F_IN_A_FLOAT(FaultyAStar::new, "large costs", OPTIMALITY),
    GRIDS_ONLY_WITH_EXPANSIONS_UNREPORTED(FaultyAStar::new, "small grids", COUNTERS),
    GRIDS_ONLY_WITH_KEPT_CHILDREN_COUNTED(FaultyAStar::new, "large grids", COUNTERS),
    MAP_READ_WITH_EXPANSIONS_UNREPORTED(FaultyAStar::new, "large grids", COUNTERS),
    HANDLE_KEPT_BETWEEN_QUERIES(FaultyAStar::new, "wide spaces", NO_CRASH),
    TABLE_HOLDS_100_000_NODES(FaultyAStar::new, "huge implicit trees", OPTIMALITY, COMPLETENESS),
    STATE_CAST_TO_INT(FaultyAStar::new, "implicit spaces", COMPLETENESS, OPTIMALITY, LEGAL_PATHS),
    TABLE_HOLDS_50_NODES(FaultyAStar::new, "large graphs", COMPLETENESS, OPTIMALITY),
    CIRCLES_AFTER_200_NODES(FaultyAStar::new, "large grids", TERMINATION),
    NODE_NUMBERS_CUT_TO_16_BITS(FaultyAStar::new, "huge maps", COMPLETENESS, OPTIMALITY),
    PATH_BUFFER_HOLDS_10_000(FaultyAStar::new, "long corridors", NO_CRASH),
    REMOVAL_SKIPS_A_NODE(FaultyFringe::new, "small graphs", OPTIMALITY, COMPLETENESS),
    LIMIT_RISES_TOO_FAR(FaultyFringe::new, "small graphs", OPTIMALITY),
    LIMIT_NEVER_RISES(FaultyFringe::new, "small graphs", TERMINATION),
    VISITED_SET_WITHOUT_G(FaultyDepthFirst::new, "small graphs", OPTIMALITY, COMPLETENESS),
    EQUAL_G_PRUNED_ACROSS_ITERATIONS(FaultyDepthFirst::new, "small graphs", OPTIMALITY, COMPLETENESS),
    NO_RULE_AGAINST_CYCLES(FaultyDepthFirst::new, "small graphs", TERMINATION, NO_CRASH),
    RBFS_TAKES_THE_WRONG_SECOND_BEST(FaultyDepthFirst::new, "small graphs", OPTIMALITY);

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Fault, Strategy> host;

    final String kind;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Law> breaks;

    Fault(Function<Fault, Strategy> host, String kind, Law... breaks) {
        this.host = host;
        this.kind = kind;
        this.breaks = List.of(breaks);
    }

    Strategy strategy() {
        return host.apply(this);
    }
}
