/** A user's own {@code Domain} in configs and commands. */
@NullMarked
package org.fringelab.family.user;

import org.jspecify.annotations.NullMarked;
