package org.fringelab.domain.graph;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.jspecify.annotations.Nullable;

/** Reads the costs of one edge list. Spreadsheets that split cells by semicolons write decimal commas. */
final class CostCells {
    private static final Pattern MAY_BE_GROUPED = Pattern.compile("-?\\d{1,3}|[1-9]\\d{0,2}\\.\\d{3}");

    private final TextFile text;
    private final boolean semicolons;
    private boolean seenPoint;
    private boolean seenComma;

    // Beside semicolons 1.200 may mean 1200, until some cost shows that points do not mark thousands.
    private boolean mayBeGrouped;
    private @Nullable InputException ifGrouped;

    CostCells(TextFile text, char separator) {
        this.text = text;
        this.semicolons = separator == ';';
        this.mayBeGrouped = semicolons;
    }

    BigDecimal read(String cell) {
        seenPoint |= cell.contains(".");
        seenComma |= cell.contains(",");
        if (seenComma && (seenPoint || !semicolons)) {
            throw text.error("cannot tell decimal marks from thousands marks at " + Fields.quote(cell)
                    + "; write all costs as in 1234.5");
        }
        mayBeGrouped = mayBeGrouped && MAY_BE_GROUPED.matcher(cell).matches();
        if (mayBeGrouped && seenPoint && ifGrouped == null) {
            ifGrouped = text.error("cannot tell a decimal mark from a thousands mark in " + Fields.quote(cell)
                    + "; write " + cell.replace('.', ',') + " or " + cell.replace(".", "") + ", and so for all costs");
        }
        return text.decimal(cell.replace(',', '.'), "a cost");
    }

    /** Refuses a file, once it is read, in which every point could mark thousands. */
    void requireUnambiguous() {
        if (mayBeGrouped && ifGrouped != null) {
            throw ifGrouped;
        }
    }
}
