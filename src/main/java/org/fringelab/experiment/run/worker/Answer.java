package org.fringelab.experiment.run.worker;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.search.Counters;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Status;

/**
 * What became of one query.
 *
 * @param position the query's place in its {@link Assignment}
 * @param status how the search ended; empty if it crashed
 * @param route the path that the strategy claims; at a limit, the best that it had found
 * @param solutions the improving paths of an anytime search
 * @param counters the work done; empty if the search did not return
 * @param nanos the time taken; empty if the search did not return or was not timed
 * @param message the cause of a failure, or a remark, or nothing
 */
public record Answer(
        int position,
        Optional<Status> status,
        Optional<Route> route,
        List<Incumbent> solutions,
        Optional<Counters> counters,
        OptionalLong nanos,
        String message) {

    static Answer of(int position, Result result, long nanos, String message) {
        return new Answer(
                position,
                Optional.of(result.status()),
                result.route(),
                result.solutions(),
                Optional.of(result.counters()),
                OptionalLong.of(nanos),
                message);
    }

    static Answer failed(int position, Optional<Status> status, String cause) {
        return new Answer(position, status, Optional.empty(), List.of(), Optional.empty(), OptionalLong.empty(), cause);
    }

    /** Returns whether the search ended with a path, or with the claim that there is none. */
    public boolean finished() {
        return is(Status.SOLVED) || is(Status.UNREACHABLE);
    }

    boolean is(Status ending) {
        return status.orElse(null) == ending;
    }

    /** Takes the times of another search that did the same work. No solution is found after the search has ended. */
    Answer timed(long otherNanos, List<Incumbent> times) {
        Incumbent[] retimed = solutions.toArray(new Incumbent[0]);
        for (int i = 0; i < retimed.length; i++) {
            long when = Math.min(otherNanos, times.get(i).nanos());
            retimed[i] = new Incumbent(retimed[i].route(), when, retimed[i].expanded());
        }
        return new Answer(position, status, route, List.of(retimed), counters, OptionalLong.of(otherNanos), message);
    }

    Answer with(OptionalLong otherNanos, String otherMessage) {
        return new Answer(position, status, route, solutions, counters, otherNanos, otherMessage);
    }
}
