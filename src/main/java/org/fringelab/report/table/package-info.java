/** Lays out the tables of a report, and writes them as LaTeX, Markdown and CSV. */
@NullMarked
package org.fringelab.report.table;

import org.jspecify.annotations.NullMarked;
