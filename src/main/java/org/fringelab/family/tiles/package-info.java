/** Sliding tiles in configs, commands and samples. */
@NullMarked
package org.fringelab.family.tiles;

import org.jspecify.annotations.NullMarked;
