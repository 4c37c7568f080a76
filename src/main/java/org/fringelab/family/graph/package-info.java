/** Graphs in configs, commands and samples. */
@NullMarked
package org.fringelab.family.graph;

import org.jspecify.annotations.NullMarked;
