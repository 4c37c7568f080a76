/** Intervals, tests, and the choice of a winner. */
@NullMarked
package org.fringelab.analysis.stats;

import org.jspecify.annotations.NullMarked;
