package org.fringelab.report.figure.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.io.Numbers;

/** Spells the plotted numbers for a figure's CSV file. */
final class Cells {
    private static final MathContext DIGITS = new MathContext(10);

    private Cells() {}

    /** Returns a row of cells, with lists spliced in. */
    static List<String> row(Object... cells) {
        return Arrays.stream(cells)
                .flatMap(cell -> cell instanceof Collection<?> many ? many.stream() : Stream.of(cell))
                .map(cell -> cell instanceof Double number ? Numbers.cell(rounded(number)) : cell.toString())
                .toList();
    }

    /** Drops the digits that are only the noise of arithmetic. */
    static double rounded(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).round(DIGITS).doubleValue()
                : number;
    }
}
