package org.fringelab.experiment.run.worker;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** How JVMs are started. */
public final class Jvm {
    /** The heap that a worker starts with. It is touched at once, so that no query pays for page faults in it. */
    public static final long INITIAL_HEAP = 48 << 20;

    /** The environment variables that add flags to every JVM. One that names a collector stops a JVM that has ours. */
    public static final List<String> FLAG_VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** The rare paths of search loops. Inlined, they would take registers from the common ones. */
    static final List<String> RARE_PATHS = List.of(
            "org.fringelab.domain.tiles.WideTileSpace::unusualTarget",
            "org.fringelab.domain.tiles.WideTileSpace::withTiles",
            "org.fringelab.search.Search::checkLimits",
            "org.fringelab.search.collect.BucketQueue::insert",
            "org.fringelab.search.collect.BucketQueue::advance",
            "org.fringelab.search.collect.OpenList::growStack",
            "org.fringelab.search.collect.PlainFringe::widenGap",
            "org.fringelab.search.collect.CostTable::clearMore",
            "org.fringelab.search.collect.PathStack::lengthen",
            "org.fringelab.search.collect.Prefetcher::fetch",
            "org.fringelab.search.collect.RankedBuckets::spill",
            "org.fringelab.search.collect.RankedBuckets::takeRun",
            "org.fringelab.search.collect.StateIndex::makeRoom",
            "org.fringelab.search.OwnCounters::placeOf");

    /**
     * Code around the searches, which the quick compiler serves well enough. The optimising one would take longer over
     * it than over the search, which it would inline into each caller again.
     */
    static final List<String> NOT_WORTH_OPTIMISING = List.of(
            "org.fringelab.experiment.*::*",
            "org.fringelab.io.*::*",
            "org.fringelab.domain.records.RecordParser::*",
            "org.fringelab.domain.records.RecordText::*",
            "org.fringelab.search.Searcher::*",
            "java.io.BufferedReader::*",
            "java.util.jar.*::*",
            "java.util.zip.*::*",
            "java.util.regex.*::*",
            "jdk.internal.org.objectweb.*::*");

    private Jvm() {}

    /**
     * Returns a worker's flags.
     *
     * @param heapBytes what the machine can spare; a {@code -Xmx} given to this JVM replaces it
     * @param own the user's flags, which override ours
     */
    public static List<String> workerFlags(boolean timed, long heapBytes, List<String> own) {
        var flags = new ArrayList<>(List.of(
                "-XX:+UseSerialGC",
                // A search's tables are old, and each page of a larger young generation would be touched for nothing.
                "-XX:NewRatio=6",
                "-XX:+PerfDisableSharedMem",
                "-XX:-OmitStackTraceInFastThrow",
                // A search loop is one large method once its list, space and heuristic are inlined.
                "-XX:InlineSmallCode=20000",
                "-XX:FreqInlineSize=1000",
                "-XX:-UseCompressedOops",
                "-XX:CompileCommand=quiet",
                "-Djava.awt.headless=true"));
        RARE_PATHS.forEach(method -> flags.add("-XX:CompileCommand=dontinline," + method));
        // A method that the optimising compiler gives up on is left to the quick one.
        NOT_WORTH_OPTIMISING.forEach(methods -> flags.add("-XX:CompileCommand=MaxNodeLimit," + methods + ",1"));
        if (System.getProperty("os.name").equals("Linux")) {
            flags.add("-XX:+UseTransparentHugePages");
        }
        if (timed) {
            // Compiling in the foreground never competes with a search, and shows exactly which query it held up.
            flags.addAll(List.of("-Xbatch", "-XX:+AlwaysPreTouch"));
            flags.addAll(compilingOnce(Runtime.version().feature()));
        }
        var caps = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        caps.removeIf(flag -> !flag.startsWith("-Xmx"));
        long most = caps.isEmpty()
                ? Math.max(heapBytes, INITIAL_HEAP)
                : Runtime.getRuntime().maxMemory();
        if (own.stream().noneMatch(flag -> flag.startsWith("-Xmx"))) {
            flags.add("-Xms" + (Math.min(INITIAL_HEAP, most) >> 20) + "m");
            flags.add(caps.isEmpty() ? "-Xmx" + (most >> 20) + "m" : caps.get(caps.size() - 1));
        }
        flags.addAll(own);
        return flags;
    }

    /**
     * Returns the flags under which a Java version compiles a search loop once, for the next query, and not first for the
     * one under way as well.
     */
    static List<String> compilingOnce(int java) {
        String threshold = "-XX:Tier4MinInvocationThreshold=1";
        if (java == 17) {
            return List.of(threshold);
        }
        // From 18 on, that threshold also keeps a call from being inlined unless its method makes it every time. Two
        // diagnostic flags inline as 17 does. A Java that lacks them would not start, so only those tried get them.
        return java < 20 || java > 25
                ? List.of()
                : List.of(
                        threshold,
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:MinInlineFrequencyRatio=0",
                        "-XX:InlineFrequencyRatio=0.01");
    }

    /** Returns the command that runs a main class of ours on this JVM's Java and class path, from any folder. */
    public static List<String> command(List<String> flags, String mainClass) {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath, mainClass));
        return command;
    }
}
