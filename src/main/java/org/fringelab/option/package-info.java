/** Keys and options: one declaration reads a value, explains it, and gives its JSON Schema. */
@NullMarked
package org.fringelab.option;

import org.jspecify.annotations.NullMarked;
