package org.fringelab.data;

/**
 * One archive of a set.
 *
 * @param key the config key that reads its files, which is also their first folder in the data folder
 * @param folder where its files go in the data folder
 * @param extension that of its files
 * @param archive its name on the server
 */
record Part(BenchmarkSet set, String key, String folder, String extension, String archive) {
    static Part maps(BenchmarkSet set) {
        return new Part(set, "maps", "maps/" + set, "map", set + "-map.zip");
    }

    static Part scenarios(BenchmarkSet set) {
        return new Part(set, "scenarios", "scenarios/" + set, "scen", set + "-scen.zip");
    }

    /** One of several kinds of scenarios, each with an archive and a folder of its own. */
    static Part scenarios(BenchmarkSet set, String kind) {
        return new Part(set, "scenarios", "scenarios/" + set + "/scen-" + kind, "scen", set + "-scen-" + kind + ".zip");
    }
}
