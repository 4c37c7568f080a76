package org.fringelab.report.table;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table as plain text, ready for any format. The first column holds names, and the others numbers.
 *
 * @param id the name of its files
 */
public record TextTable(String id, String title, String caption, List<String> header, List<Block> blocks) {
    /** Rows under a heading. */
    public record Block(String heading, List<Line> rows) {}

    public record Line(List<Cell> cells) {}

    public record Cell(String text, boolean bold) {}

    /** Returns the caption for a format that can show bold. */
    public String legend() {
        boolean bold =
                IntStream.range(0, header.size()).anyMatch(at -> column(at).anyMatch(Cell::bold));
        return caption
                + (bold ? " Bold: significantly the best of those that promise the same and answered most." : "");
    }

    public Stream<Cell> column(int at) {
        return blocks.stream().flatMap(block -> block.rows.stream()).map(row -> row.cells.get(at));
    }
}
