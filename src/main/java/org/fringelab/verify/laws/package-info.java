/** What must hold of an algorithm, a heuristic or a domain on one input. */
@NullMarked
package org.fringelab.verify.laws;

import org.jspecify.annotations.NullMarked;
