package org.fringelab.experiment.cluster;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.results.ResultFiles;

/**
 * One of several parts of a sweep. Every run of one query lies in the same part.
 *
 * @param number which part, from 1
 * @param count how many parts there are
 */
public record Shard(int number, int count) {
    /** The whole sweep. */
    public static final Shard WHOLE = new Shard(1, 1);

    /** With this many maps a part, whole maps balance well enough, and each is loaded by one part only. */
    private static final int MAPS_FOR_BALANCE = 8;

    /** Reads {@code I/N}. */
    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text.strip());
        if (parts.matches()) {
            var shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (shard.number >= 1 && shard.number <= shard.count) {
                return shard;
            }
        }
        throw new InputException("--shard takes I/N with I from 1 to N, such as 2/8, not " + Fields.quote(text));
    }

    /** Returns this shard's folder within the folder of the whole sweep. */
    public Path folderIn(Path whole) {
        return whole.resolve(ResultFiles.SHARDS).resolve(number + "-of-" + count);
    }

    /** Returns the number of the part that holds a query, given by its place on one of so many maps. */
    public static int numberOf(int map, int maps, int query, int count) {
        return 1 + (maps >= MAPS_FOR_BALANCE * count ? map : map + query) % count;
    }
}
