package org.fringelab.experiment.run.worker;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.WideSpace;

/** Queries of one job, as a worker receives them. Answers refer to them by their position. */
public final class Assignment implements Serializable {
    private static final long serialVersionUID = 1;

    /** How a worker treats its queries. */
    public enum Mode {
        /** Runs each once, and gives no times. */
        COUNT,
        /** Rehearses on stand-in queries, and times each query at first sight. */
        TIME,
        /** Rehearses only on the queries that it has answered, because a stand-in has spoiled an earlier worker. */
        TIME_WITHOUT_STAND_INS
    }

    final SpaceRecipe space;
    final Recipe<Heuristic> heuristic;
    final Recipe<Strategy> algorithm;
    final Mode mode;

    /** Whether so many workers have been suspended on the first query that this one answers whatever happens. */
    final boolean lastTry;

    /** Whether the space or the estimator is a user's code, which may keep work between queries. */
    final boolean usersEstimator;

    /** Whether all the job's queries have one goal. Those that a shard or a new worker is left with cannot tell. */
    final boolean oneGoal;

    final String fingerprint;

    // Each query's start and then its goal: as states of a packed space, or as the texts of a wide one.
    private final long[] ends;
    private final String[] endTexts;

    private final long expansions;
    private final double seconds;
    private final long memoryBytes;

    /** Takes this process's copy of the job's space, which tells how states travel. */
    public Assignment(Job job, Space space, List<PlannedQuery> queries, Limits limits, Mode mode, boolean lastTry) {
        this.space = job.workload().space();
        this.heuristic = job.heuristic();
        this.algorithm = job.algorithm();
        this.mode = mode;
        this.lastTry = lastTry;
        this.fingerprint = job.fingerprint();
        this.usersEstimator = job.usersHeuristic();
        String goal = queries.get(0).goalText();
        this.oneGoal = job.queries().stream().allMatch(query -> query.goalText().equals(goal));
        this.ends = new long[2 * queries.size()];
        this.endTexts = new String[space instanceof WideSpace ? ends.length : 0];
        int at = 0;
        for (PlannedQuery query : queries) {
            ends[at] = query.start();
            ends[at + 1] = query.goal();
            if (space instanceof WideSpace) {
                endTexts[at] = query.startText();
                endTexts[at + 1] = query.goalText();
            }
            at += 2;
        }
        this.expansions = limits.expansions();
        this.seconds = limits.seconds();
        this.memoryBytes = limits.memoryBytes();
    }

    /** Returns the queries in one copy of the space. */
    Query[] queriesIn(Space copy) {
        var queries = new Query[ends.length / 2];
        for (int position = 0; position < queries.length; position++) {
            boolean parsed = position > 0 && oneGoal && copy instanceof WideSpace;
            queries[position] =
                    new Query(end(copy, 2 * position), parsed ? queries[0].goal() : end(copy, 2 * position + 1));
        }
        return queries;
    }

    private long end(Space copy, int at) {
        return copy instanceof WideSpace wide ? wide.parse(endTexts[at]) : ends[at];
    }

    Limits limits() {
        return new Limits(expansions, seconds, memoryBytes);
    }

    /** Fails every query for one cause. */
    List<Answer> allFailed(Answer cause) {
        return IntStream.range(0, ends.length / 2)
                .mapToObj(position ->
                        Answer.failed(position, cause.status(), "before the first query: " + cause.message()))
                .toList();
    }
}
