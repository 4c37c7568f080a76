package org.fringelab.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.cli.Main;

/** A {@code fringelab} command in a JVM of its own, for what the tests' JVM cannot change about itself. */
public final class Forked {
    private final ProcessBuilder process = new ProcessBuilder().redirectErrorStream(true);
    private final List<String> shell = new ArrayList<>();
    private String classPath = System.getProperty("java.class.path");

    public Forked variable(String name, Object value) {
        process.environment().put(name, value.toString());
        return this;
    }

    /** Puts a folder of classes ahead of the tests' class path. */
    public Forked classes(Path folder) {
        classPath = folder + File.pathSeparator + classPath;
        return this;
    }

    /** Lets no file grow past so many blocks of 512 bytes. It needs a POSIX shell. */
    public Forked fileSizeLimit(int blocks) {
        shell.addAll(List.of("sh", "-c", "ulimit -f " + blocks + "; exec \"$@\"", "sh"));
        return this;
    }

    /** Runs the command with a heap of 256 MB, and returns all that it printed. */
    public String run(Object... args) throws IOException {
        var command = new ArrayList<>(shell);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        command.addAll(List.of("-cp", classPath, Main.class.getName()));
        Stream.of(args).map(String::valueOf).forEach(command::add);
        Process child = process.command(command).start();
        String printed = new String(child.getInputStream().readAllBytes(), UTF_8);
        child.onExit().join();
        return printed;
    }
}
