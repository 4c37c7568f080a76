/** Figures for papers. Each kind turns results into a {@code Plot} of plain numbers, and a {@code FigureLayout} lays that out. */
@NullMarked
package org.fringelab.report.figure;

import org.jspecify.annotations.NullMarked;
