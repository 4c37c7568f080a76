package org.fringelab.experiment.plan;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fringelab.experiment.catalog.Program;
import org.fringelab.family.Family;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.SpaceSetting;

/** Tells where an outside program would solve another problem than ours. Instance files do not hold the setting. */
final class ProgramRules {
    private ProgramRules() {}

    static Optional<String> objection(Program program, Family family, Workload workload) {
        InstanceFiles files = family.instanceFiles();
        if (!program.asksFor(files.placeholder())) {
            return Optional.of("its command has no {" + files.placeholder() + "}, the file of these queries");
        }
        var assumed = new TreeMap<String, String>();
        family.axes().stream()
                .filter(axis -> workload.setting().containsKey(axis.key().name()))
                .forEach(axis -> assumed.put(
                        axis.key().name(),
                        axis.key().fallback().orElse("").toString().replace("{}", "default")));
        assumed.putAll(files.assumedBy(program.command()));
        assumed.putAll(program.assumes());
        for (Map.Entry<String, String> axis : assumed.entrySet()) {
            String cell = workload.setting().getOrDefault(axis.getKey(), "default");
            if (!program.asksFor(axis.getKey()) && !SpaceSetting.isSpelt(cell, axis.getValue())) {
                return Optional.of("it assumes " + axis.getKey() + " " + axis.getValue()
                        + "; if not, say so with 'assumes', or pass it {" + axis.getKey() + "}");
            }
        }
        return workload.features().stream()
                .filter(feature -> !program.handles().contains(feature)
                        && !(program.isStartKit() && files.handledByStartKit().contains(feature)))
                .findFirst()
                .map(feature -> "on maps with " + feature + ", which Warthog blocks, it may solve another problem;"
                        + " if not, give it 'handles: " + feature + "'");
    }
}
