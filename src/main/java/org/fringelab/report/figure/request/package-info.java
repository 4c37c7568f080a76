/** Reads and checks the entries of a config's {@code figures:} section. */
@NullMarked
package org.fringelab.report.figure.request;

import org.jspecify.annotations.NullMarked;
