package org.fringelab.experiment.plan;

import java.util.Locale;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.config.InstanceSet;
import org.fringelab.family.Item;

/** Refuses a sweep that is too large, before the work of planning it. Pairings that will be left out count too. */
final class SweepSize {
    private static final long MAX_ROWS = 100_000_000;
    private static final long MAX_JOBS = 1_000_000;

    private final Config config;
    private double queries;
    private double jobs;
    private double rows;

    SweepSize(Config config) {
        this.config = config;
    }

    /** Counts spaces with so many settings and queries each. */
    void count(InstanceSet entry, long spaces, int settings, long queriesEach) {
        double added = (double) spaces
                * settings
                * config.heuristics().size()
                * config.algorithms().size();
        queries += (double) spaces * queriesEach;
        jobs += added;
        rows += added * queriesEach * (config.countsOnly() ? 1 : config.repeats());
        refuse(entry, queries, Item.MAX_QUERIES, "queries");
        refuse(entry, jobs, MAX_JOBS, "combinations of map, setting and algorithm");
        refuse(entry, rows, MAX_ROWS, "rows");
    }

    private static void refuse(InstanceSet entry, double count, long most, String what) {
        if (count > most) {
            throw entry.node()
                    .error(String.format(
                            Locale.ROOT,
                            "with this item the sweep has %,.0f %s, but the limit is %,d; split it into several configs",
                            count,
                            what,
                            most));
        }
    }
}
