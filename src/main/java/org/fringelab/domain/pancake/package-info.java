/** The pancake puzzle: its space, the gap heuristic, and files of stacks. */
@NullMarked
package org.fringelab.domain.pancake;

import org.jspecify.annotations.NullMarked;
