/** Runs cases: jqwik draws and shrinks them, and a watchdog outlives code that crashes or never returns. */
@NullMarked
package org.fringelab.verify.harness;

import org.jspecify.annotations.NullMarked;
