/** Works out what each kind of figure plots, and says in words what that rests on. */
@NullMarked
package org.fringelab.report.figure.plot;

import org.jspecify.annotations.NullMarked;
