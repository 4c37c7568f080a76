package org.fringelab.analysis.stats;

/** Values that are resampled together, such as those of one map or one JVM. */
final class Cluster {
    double sum;
    double count;

    Cluster add(double total, double values) {
        sum += total;
        count += values;
        return this;
    }
}
