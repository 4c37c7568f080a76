/** State spaces that are written as plain records, with no packing and no cursors. */
@NullMarked
package org.fringelab.domain.records;

import org.jspecify.annotations.NullMarked;
