/** The arithmetic of intervals and tests, which knows nothing of results. */
@NullMarked
package org.fringelab.analysis.stats;

import org.jspecify.annotations.NullMarked;
