package org.fringelab.report.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LatexTextTest {
    @Test
    void knowsTheSignsOfCaptions() {
        assertThat(LatexText.escape("Δ ≤ ε, Korf’s 搜")).isEqualTo("$\\Delta$ $\\le$ $\\epsilon$, Korf{'}s U+641C");
    }
}
