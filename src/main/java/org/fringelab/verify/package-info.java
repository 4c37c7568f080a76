/**
 * Independent checks of answers, and the properties that every algorithm, heuristic and domain must have.
 *
 * <p>{@code Oracle} and {@code PathChecker} judge one answer, and need no library. A {@code Verifier} has its {@code
 * harness} draw the families' {@code samples}, and holds its subject to the {@code laws} on each.
 */
@NullMarked
package org.fringelab.verify;

import org.jspecify.annotations.NullMarked;
