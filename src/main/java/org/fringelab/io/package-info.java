/** Reading and hashing users' files, and saying where one is wrong. */
@NullMarked
package org.fringelab.io;

import org.jspecify.annotations.NullMarked;
