package org.fringelab.experiment.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.fringelab.io.Digests;

/**
 * The computer that this JVM runs on.
 *
 * @param memoryBytes the memory of the machine, its container or its Slurm task, whichever is least
 */
record Machine(String cpu, int cores, long memoryBytes, String os, String jvm) {
    static Machine here() {
        long physical = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
        long granted =
                Math.max(number("SLURM_MEM_PER_NODE"), number("SLURM_MEM_PER_CPU") * number("SLURM_CPUS_ON_NODE"))
                        << 20;
        return new Machine(
                cpuName(),
                Runtime.getRuntime().availableProcessors(),
                granted > 0 ? Math.min(granted, physical) : physical,
                properties("os.name", "os.version", "os.arch"),
                properties("java.vm.name", "java.runtime.version"));
    }

    /** Is the same for machines whose times can be compared. */
    String id() {
        return "m" + Digests.of(cpu, System.getProperty("os.arch")).substring(0, 7);
    }

    private static long number(String variable) {
        return NumberUtils.toLong(System.getenv(variable));
    }

    private static String properties(String... names) {
        return Stream.of(names).map(System::getProperty).collect(Collectors.joining(" "));
    }

    private static String cpuName() {
        String os = System.getProperty("os.name");
        String name;
        try {
            if (os.startsWith("Windows")) {
                name = System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "");
            } else if (os.startsWith("Mac")) {
                Process sysctl = new ProcessBuilder("sysctl", "-n", "machdep.cpu.brand_string").start();
                name = new String(sysctl.getInputStream().readAllBytes(), UTF_8);
            } else {
                name = cpuName(Files.readAllLines(Path.of("/proc/cpuinfo")));
            }
        } catch (IOException e) {
            name = "";
        }
        return name.isBlank() ? "unknown " + System.getProperty("os.arch") + " processor" : name.strip();
    }

    /** Adds the model's numbers, since ARM has no name and virtual machines give many models the same one. */
    static String cpuName(List<String> cpuinfo) {
        var name = new StringBuilder();
        for (String key : List.of("model name", "cpu family", "model", "CPU implementer", "CPU part")) {
            cpuinfo.stream()
                    .map(line -> line.split("\\s*:\\s*", 2))
                    .filter(pair -> pair.length == 2 && pair[0].equals(key))
                    .findFirst()
                    .ifPresent(pair -> name.append(name.isEmpty() ? "" : ", ")
                            .append(key.equals("model name") ? "" : key + " ")
                            .append(pair[1]));
        }
        return name.toString();
    }
}
