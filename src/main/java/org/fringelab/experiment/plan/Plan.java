package org.fringelab.experiment.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fringelab.experiment.config.Config;
import org.fringelab.results.Schema;

/**
 * All that a run has to do. It holds no map or graph. {@code Planner.plan(config)} makes one.
 *
 * @param jobs ordered by map, then setting, heuristic and algorithm; never empty
 * @param schema its axes, and the column that is compared
 * @param baseline the algorithm that the others are compared with: the config's, unless that has no job
 * @param comparedBaseline the compared column's baseline, which is that algorithm unless something else is compared
 * @param notes a sentence for each pairing that the sweep leaves out, and for each doubt about an input
 * @param inputs the SHA-256 of each input file, by path
 */
public record Plan(
        Config config,
        List<Job> jobs,
        Schema schema,
        String baseline,
        String comparedBaseline,
        List<String> notes,
        Map<String, String> inputs) {
    /** Returns the number of rows in one repeat. */
    public long searches() {
        return jobs.stream().mapToLong(job -> job.queries().size()).sum();
    }

    /** Returns each workload once, in order. */
    public List<Workload> workloads() {
        var workloads = new LinkedHashMap<String, Workload>();
        jobs.forEach(job -> workloads.put(job.workload().fingerprint(), job.workload()));
        return List.copyOf(workloads.values());
    }

    /** Returns the SHA-256 of each {@code .java} file and jar, by path. */
    public Map<String, String> plugins() {
        var hashes = new TreeMap<String, String>();
        jobs.forEach(job -> job.plugins().forEach(plugin -> hashes.put(plugin.file(), plugin.sha256())));
        return hashes;
    }
}
