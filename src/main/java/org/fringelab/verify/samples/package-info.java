/** The inputs that a verifier draws. Each family of domains offers its own, as {@code InputKind}s of {@code Sample}s. */
@NullMarked
package org.fringelab.verify.samples;

import org.jspecify.annotations.NullMarked;
