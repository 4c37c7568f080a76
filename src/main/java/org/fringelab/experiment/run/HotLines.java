package org.fringelab.experiment.run;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;
import org.fringelab.io.Numbers;
import org.fringelab.search.Searcher;

/** Prints the lines on which Flight Recorder most often found a search. */
final class HotLines {
    private static final int LINES = 10;
    private static final Set<String> JDK_LOADERS = Set.of("bootstrap", "platform", "app");

    private HotLines() {}

    static void print(Path recording, Class<?> strategy, PrintWriter out) throws IOException {
        Multiset<String> own = TreeMultiset.create();
        Multiset<String> innermost = TreeMultiset.create();
        try (var events = new RecordingFile(recording)) {
            while (events.hasMoreEvents()) {
                RecordedEvent event = events.readEvent();
                RecordedStackTrace stack = event.getStackTrace();
                if (event.getEventType().getName().equals("jdk.ExecutionSample") && stack != null && searches(stack)) {
                    List<RecordedFrame> frames = stack.getFrames();
                    innermost.add(line(frames.get(0)));
                    frames.stream()
                            .filter(frame -> isOwn(frame.getMethod().getType(), strategy))
                            .findFirst()
                            .ifPresent(frame -> own.add(line(frame)));
                }
            }
        }
        int samples = innermost.size();
        out.printf("  Its hottest lines, each with what it calls (%s):%n", Numbers.count(samples, "sample"));
        print(own, samples, out);
        out.println("  The hottest lines of all code:");
        print(innermost, samples, out);
    }

    private static void print(Multiset<String> lines, int samples, PrintWriter out) {
        Multisets.copyHighestCountFirst(lines).entrySet().stream()
                .limit(LINES)
                .forEach(line -> out.printf(
                        Locale.ROOT, "  %6.1f%%  %s%n", 100.0 * line.getCount() / samples, line.getElement()));
    }

    /** Only a recursive search is so deep that the recorder cuts its stack short. */
    private static boolean searches(RecordedStackTrace stack) {
        return stack.isTruncated()
                || stack.getFrames().stream()
                        .anyMatch(frame -> frame.getMethod().getType().getName().equals(Searcher.class.getName()));
    }

    /** Tells whether a class is a user's, or lies in the file of a built-in algorithm. */
    private static boolean isOwn(RecordedClass type, Class<?> strategy) {
        boolean users = type.getClassLoader() != null
                && !JDK_LOADERS.contains(String.valueOf(type.getClassLoader().getName()));
        return users || (type.getName() + "$").startsWith(strategy.getNestHost().getName() + "$");
    }

    /** A recording names no source file, so the outermost class stands for it. */
    private static String line(RecordedFrame frame) {
        String type = frame.getMethod().getType().getName().replaceFirst(".*\\.", "");
        return type.replaceFirst("\\$.*", "") + ".java:" + frame.getLineNumber() + "  " + type + "."
                + frame.getMethod().getName();
    }
}
