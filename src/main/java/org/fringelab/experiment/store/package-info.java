/** Keeps a results folder in step with a plan: which rows hold, which are missing, and which are set aside. */
@NullMarked
package org.fringelab.experiment.store;

import org.jspecify.annotations.NullMarked;
