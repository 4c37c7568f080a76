/** What sliding tiles and pancakes share: states that are permutations, and files that list them. It is not API. */
@NullMarked
package org.fringelab.domain.permutation;

import org.jspecify.annotations.NullMarked;
