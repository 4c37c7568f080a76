/** The one reader and writer of a results folder, its schema, and the verdict on an answer. */
@NullMarked
package org.fringelab.results;

import org.jspecify.annotations.NullMarked;
