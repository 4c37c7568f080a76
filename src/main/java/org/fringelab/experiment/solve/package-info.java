/** One query, from a file or a results folder, and its checked answer. */
@NullMarked
package org.fringelab.experiment.solve;

import org.jspecify.annotations.NullMarked;
