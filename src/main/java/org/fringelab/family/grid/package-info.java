/** Grid maps in configs, commands, samples and pictures. */
@NullMarked
package org.fringelab.family.grid;

import org.jspecify.annotations.NullMarked;
