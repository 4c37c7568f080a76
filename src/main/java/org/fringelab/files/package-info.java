/** Finding the files that a path names, through globs, folders and zip files. */
@NullMarked
package org.fringelab.files;

import org.jspecify.annotations.NullMarked;
