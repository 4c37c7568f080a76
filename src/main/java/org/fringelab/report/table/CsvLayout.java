package org.fringelab.report.table;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.io.Numbers;
import org.fringelab.report.table.TextTable.Block;
import org.fringelab.report.table.TextTable.TableCell;

/** Gives a table's numbers unrounded, in its own layout. A cell with several, such as an interval, takes a column each. */
public final class CsvLayout {
    private record CsvColumn(String name, BiFunction<Block, List<TableCell>, String> cell) {}

    private CsvLayout() {}

    /** Returns the header and the rows. A last column says so if the run is unfinished. */
    public static List<List<String>> of(TextTable table, Optional<String> unfinished) {
        var fields = new ArrayList<CsvColumn>();
        var keys = new LinkedHashSet<String>();
        table.blocks().forEach(block -> keys.addAll(block.keys().keySet()));
        for (String key : keys) {
            Stream<String> values =
                    table.blocks().stream().map(block -> block.keys().get(key));
            if (values.distinct().count() > 1) {
                fields.add(new CsvColumn(key, (block, line) -> block.keys().getOrDefault(key, "")));
            }
        }
        IntStream.range(0, table.header().size()).forEach(at -> addColumn(table, at, fields));
        unfinished.ifPresent(sentence -> fields.add(new CsvColumn("unfinished", (block, line) -> sentence)));
        var rows = new ArrayList<>(List.of(fields.stream().map(CsvColumn::name).toList()));
        for (Block block : table.blocks()) {
            block.rows().forEach(line -> rows.add(Lists.transform(fields, field -> field.cell.apply(block, line))));
        }
        return rows;
    }

    private static void addColumn(TextTable table, int at, List<CsvColumn> fields) {
        String name = table.header().get(at).csv();
        List<String> suffixes = table.column(at)
                .flatMap(cell -> cell.numbers().keySet().stream())
                .distinct()
                .toList();
        if (suffixes.isEmpty()) {
            fields.add(new CsvColumn(name, (block, line) -> line.get(at).text()));
        }
        for (String suffix : suffixes) {
            fields.add(new CsvColumn(
                    name + suffix,
                    (block, line) -> Numbers.cell(line.get(at).numbers().getOrDefault(suffix, Double.NaN))));
        }
    }
}
