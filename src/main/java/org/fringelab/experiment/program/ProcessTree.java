package org.fringelab.experiment.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fringelab.io.Fields;

/**
 * A process with all that it starts. On Linux they get a session of their own, by which orphans are found too. Elsewhere
 * an orphan is known only if {@link #survey} saw it while its parent lived.
 */
final class ProcessTree {
    private static final List<String> NEW_SESSION = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(file -> Files.isExecutable(Path.of(file)))
            .limit(1)
            .toList();

    /** The place of the session among the fields of {@code /proc/PID/stat} that follow the name. */
    private static final int SESSION = 3;

    private static final int MOST_ROUNDS_OF_KILLING = 1000;

    private final Process root;
    private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();

    /** Starts the process, with nothing to read. */
    ProcessTree(ProcessBuilder builder) throws IOException {
        root = builder.command(Stream.concat(NEW_SESSION.stream(), builder.command().stream())
                        .toList())
                .start();
        members.add(root.toHandle());
        root.getOutputStream().close();
    }

    Process root() {
        return root;
    }

    /** Looks for new members, and forgets those that have ended. */
    void survey() {
        String session = Long.toString(root.pid());
        ProcessHandle.allProcesses()
                .filter(other -> stat(other, SESSION).equals(session)
                        || other.parent().filter(members::contains).isPresent())
                .forEach(members::add);
        members.removeIf(member -> !member.isAlive() || stat(member, 0).equals("Z"));
    }

    /** Returns the memory that the known members hold, or 0 where the system does not tell. */
    long residentBytes() {
        return members.stream()
                .flatMap(member -> proc(member, "status").lines())
                .filter(line -> line.startsWith("RssAnon:"))
                .mapToLong(line -> 1024 * Long.parseLong(Fields.split(line).get(1)))
                .sum();
    }

    /** Ends them all. One may start another meanwhile, so it goes on until it finds none. */
    void kill() {
        survey();
        for (int round = 0; !members.isEmpty() && round < MOST_ROUNDS_OF_KILLING; round++) {
            members.forEach(ProcessHandle::destroyForcibly);
            survey();
        }
    }

    private static String stat(ProcessHandle process, int field) {
        String text = proc(process, "stat");
        List<String> fields = Fields.split(text.substring(text.lastIndexOf(')') + 1));
        return field < fields.size() ? fields.get(field) : "";
    }

    private static String proc(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), file), ISO_8859_1);
        } catch (IOException endedOrNoLinux) {
            return "";
        }
    }
}
