package org.fringelab.report.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Results.Folder;
import org.fringelab.analysis.Setting;
import org.fringelab.io.Shell;
import org.fringelab.results.Column;

/**
 * One search that is worth a look.
 *
 * @param command draws it, beside the baseline's; empty for another program's row
 */
public record Example(String text, String command) {
    /** Describes a row, and adds what is notable about it. */
    static Example of(Results results, int row, String remark) {
        Results base = results.byAlgorithm();
        String start = base.text(row, Column.START);
        String ends =
                start.isEmpty() || start.length() > 30 ? "" : ", from " + start + " to " + base.text(row, Column.GOAL);
        return new Example(
                Words.oneLine(base.text(row, Column.QUERY) + ends + " ("
                        + base.setting(row).label() + ")" + remark),
                command(base, row));
    }

    private static String command(Results results, int row) {
        Optional<Folder> folder = results.sources().folderOf(row);
        if (folder.isEmpty() || ProgramRows.include(results, row)) {
            return "";
        }
        var words = new ArrayList<>(List.of(
                "fringelab",
                "show",
                folder.get().path().toAbsolutePath().normalize().toString(),
                "--query",
                results.text(row, Column.QUERY)));
        String label = results.sources().labelInFolder(results.label(row));
        words.addAll(List.of("--algorithms", label));
        boolean hasBaseline = folder.get().manifest().algorithms().stream()
                .anyMatch(each -> each.label().equals(results.baseline()));
        int partner = hasBaseline ? results.partner(row, results.baseline()) : -1;
        if (partner >= 0 && !label.equals(results.baseline()) && !ProgramRows.include(results, partner)) {
            words.addAll(List.of("--algorithms", results.baseline()));
        }
        Setting setting = results.setting(row);
        List<Setting> others = results.sources().measurements().cases().settings().stream()
                .filter(other -> other.domain().equals(setting.domain()))
                .toList();
        for (Dimension axis : results.axes()) {
            String value = setting.part(axis.name());
            // Only what rules out a setting that is still in question is named.
            List<Setting> left = others.stream()
                    .filter(other -> other.part(axis.name()).equals(value))
                    .toList();
            if (left.size() < others.size()) {
                words.addAll(List.of("--where", axis.name() + "=" + value));
            }
            others = left;
        }
        return Shell.line(words);
    }
}
