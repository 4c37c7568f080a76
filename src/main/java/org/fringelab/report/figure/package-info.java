/** Figures for papers. A {@code request} is read, {@code plot} works out its numbers, and {@code chart} draws them. */
@NullMarked
package org.fringelab.report.figure;

import org.jspecify.annotations.NullMarked;
