/** Hands queries to an outside program, keeps it within the limits, and reads what it claims. */
@NullMarked
package org.fringelab.experiment.program;

import org.jspecify.annotations.NullMarked;
