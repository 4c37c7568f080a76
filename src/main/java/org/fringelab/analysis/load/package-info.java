/** Collects the rows of results folders into one measurement per query, setting and algorithm. */
@NullMarked
package org.fringelab.analysis.load;

import org.jspecify.annotations.NullMarked;
