/** Pancake stacks in configs, commands and samples. */
@NullMarked
package org.fringelab.family.pancake;

import org.jspecify.annotations.NullMarked;
