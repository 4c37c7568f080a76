/**
 * Turns plotted numbers into a drawing. Each panel is an XChart chart in the units of its axes; the text around the
 * panels is set here, since XChart can only draw text as outlines.
 */
@NullMarked
package org.fringelab.report.figure.chart;

import org.jspecify.annotations.NullMarked;
