package org.fringelab.experiment.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fringelab.files.Location;
import org.fringelab.io.Digests;

/** Keeps track of the files that a plan reads, and names its lists of queries. */
final class Inputs {
    private static final int ID_DIGITS = 8;

    private final Map<String, String> hashes = new TreeMap<>();
    private final Map<String, List<String>> placesByOrigin = new HashMap<>();

    /** Records that a file is used, and returns its absolute path. */
    String use(Path file) {
        String path = Location.absolute(file);
        hashes.computeIfAbsent(path, unused -> Digests.ofFile(file));
        return path;
    }

    Map<String, String> hashes() {
        return hashes;
    }

    /**
     * Names a list of queries by its set, its file and what it holds, so that a name means the same queries in every
     * results folder. Only copies in different places need a number to tell them apart.
     *
     * @param place the file's location, or a generator's name
     */
    String origin(String set, String place, String content) {
        String origin = identify(set + "/" + place.replaceFirst(".*[/\\\\]", ""), content);
        List<String> places = placesByOrigin.computeIfAbsent(origin, unused -> new ArrayList<>());
        if (!places.contains(place)) {
            places.add(place);
        }
        return places.indexOf(place) == 0 ? origin : origin + "~" + (places.indexOf(place) + 1);
    }

    static String identify(String name, String hash) {
        return name + "@" + hash.substring(0, ID_DIGITS);
    }
}
