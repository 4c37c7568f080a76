/** Imports the rows of other programs, and checks their costs. */
@NullMarked
package org.fringelab.analysis.foreign;

import org.jspecify.annotations.NullMarked;
