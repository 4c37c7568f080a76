/** Splits a sweep into shards, and runs them on Slurm. */
@NullMarked
package org.fringelab.experiment.cluster;

import org.jspecify.annotations.NullMarked;
