package org.fringelab.analysis.load;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fringelab.analysis.Setting;

/**
 * Tells which rows pair. A <i>case</i> is a query under a setting, and has at most one row for each label. The labels
 * are the values of whatever is compared: usually the algorithms.
 */
public final class Cases {
    private final Map<String, Integer> labelNumbers = new LinkedHashMap<>();
    private final List<String> labels = new ArrayList<>();
    private final Map<Setting, Integer> settingNumbers = new HashMap<>();
    private final List<Setting> settings = new ArrayList<>();
    private final Long2IntOpenHashMap caseNumbers = new Long2IntOpenHashMap();
    private final IntArrayList settingOfCase = new IntArrayList();
    private final IntArrayList caseOfRow = new IntArrayList();
    private final IntArrayList labelOfRow = new IntArrayList();

    /** For each label, its row in each case, or -1. */
    private final List<IntArrayList> rowsOfLabel = new ArrayList<>();

    /** Gives a label its row in a case, unless it has one already. Returns the row that it then has. */
    public int claim(int row, int query, Setting setting, String label) {
        int itsSetting = settingNumbers.computeIfAbsent(setting, fresh -> {
            settings.add(fresh);
            return settingNumbers.size();
        });
        int itsLabel = labelNumbers.computeIfAbsent(label, fresh -> {
            labels.add(fresh);
            rowsOfLabel.add(new IntArrayList());
            return labelNumbers.size();
        });
        int itsCase = caseNumbers.computeIfAbsent((long) query << Integer.SIZE | itsSetting, unused -> {
            settingOfCase.add(itsSetting);
            return caseNumbers.size();
        });
        if (row(itsCase, itsLabel) < 0) {
            put(rowsOfLabel.get(itsLabel), itsCase, row);
            put(caseOfRow, row, itsCase);
            put(labelOfRow, row, itsLabel);
        }
        return row(itsCase, itsLabel);
    }

    private static void put(IntArrayList list, int at, int value) {
        while (list.size() <= at) {
            list.add(-1);
        }
        list.set(at, value);
    }

    boolean has(int query, Setting setting) {
        return caseNumbers.containsKey((long) query << Integer.SIZE | settingNumbers.getOrDefault(setting, -1));
    }

    /** Returns a label's row in a case, or -1. */
    public int row(int itsCase, int label) {
        return label >= 0 && itsCase < rowsOfLabel.get(label).size()
                ? rowsOfLabel.get(label).getInt(itsCase)
                : -1;
    }

    /** Returns the number of a row's case. Cases are numbered in the order of their first rows. */
    public int caseOf(int row) {
        return caseOfRow.getInt(row);
    }

    public Setting setting(int row) {
        return settings.get(settingOfCase.getInt(caseOf(row)));
    }

    public List<Setting> settings() {
        return List.copyOf(settings);
    }

    public String label(int row) {
        return labels.get(labelNumber(row));
    }

    public int labelNumber(int row) {
        return labelOfRow.getInt(row);
    }

    /** Returns a label's number, or -1. */
    public int numberOf(String label) {
        return labelNumbers.getOrDefault(label, -1);
    }

    /** Returns the labels in the order of their numbers. */
    public Set<String> labels() {
        return labelNumbers.keySet();
    }
}
