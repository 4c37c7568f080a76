/** The sentences of a report: findings, failures, notes and the method. */
@NullMarked
package org.fringelab.report.prose;

import org.jspecify.annotations.NullMarked;
