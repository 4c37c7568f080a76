/** What a kind of domain brings to configs and commands. Each family has a folder here, and a line in {@code Families}. */
@NullMarked
package org.fringelab.family;

import org.jspecify.annotations.NullMarked;
