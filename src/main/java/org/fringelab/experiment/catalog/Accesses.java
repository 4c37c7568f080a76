package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.fringelab.experiment.catalog.Access.AccessKind;
import org.jspecify.annotations.Nullable;

/**
 * Collects what plug-ins access in this JVM and its workers. {@link AccessRewriter} puts the calls into their code, so
 * these may lie in a timed search: an access is passed on once, and its repeats allocate nothing.
 */
public final class Accesses {
    private static final Map<AccessKind, Map<String, Set<Object>>> SEEN = new ConcurrentHashMap<>();
    private static final List<Access> UNTAKEN = new ArrayList<>();
    private static volatile Consumer<Access> listener = Accesses::add;

    private Accesses() {}

    /** Passes each new access on instead of keeping it. */
    public static void divert(Consumer<Access> to) {
        listener = to;
    }

    /** Keeps an access for {@link #take}. */
    public static synchronized void add(Access access) {
        UNTAKEN.add(access);
    }

    /** Returns the accesses since the last call, in their order. */
    public static synchronized List<Access> take() {
        List<Access> taken = List.copyOf(UNTAKEN);
        UNTAKEN.clear();
        SEEN.clear();
        return taken;
    }

    /** Comes before a call that takes a path, a file, a URL or a name. */
    public static void before(@Nullable Object subject, AccessKind kind, String type) {
        if (subject instanceof URL url) {
            String protocol = url.getProtocol();
            if (protocol.equals("file")) {
                before(URLDecoder.decode(url.getPath().replace("+", "%2B"), UTF_8), kind, type);
            } else if (!protocol.equals("jar") && !protocol.equals("jrt")) {
                before("the network", AccessKind.UNSEEN, type);
            }
        } else if (subject != null && isNew(subject, kind, type)) {
            // For a file within an archive, opening the archive has counted.
            if (!(subject instanceof Path path) || path.getFileSystem().equals(FileSystems.getDefault())) {
                listener.accept(new Access(type, kind, subject.toString()));
            }
        }
    }

    private static boolean isNew(Object subject, AccessKind kind, String type) {
        Set<Object> seen = SEEN.computeIfAbsent(kind, unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(type, unused -> ConcurrentHashMap.newKeySet());
        return !seen.contains(subject) && seen.add(subject);
    }

    /** Comes before a call that opens a file in a mode, such as {@code "rw"}, or with options. */
    public static void beforeOpening(@Nullable Object file, @Nullable Object mode, String type) {
        String words = Arrays.deepToString(new Object[] {mode});
        boolean writes = words.contains("WRITE") || words.contains("APPEND");
        if (!writes || words.contains("READ")) {
            before(file, AccessKind.FILE, type);
        }
        if (writes || words.contains("rw")) {
            before(file, AccessKind.OUTPUT, type);
        }
    }

    /** Stands for {@link System#getenv()}. */
    public static Map<String, String> environment(String type) {
        return new AbstractMap<>() {
            @Override
            public @Nullable String get(Object name) {
                before(name, AccessKind.VARIABLE, type);
                return System.getenv().get(name);
            }

            @Override
            public boolean containsKey(Object name) {
                return get(name) != null;
            }

            @Override
            public Set<Entry<String, String>> entrySet() {
                before("the whole environment", AccessKind.UNSEEN, type);
                return System.getenv().entrySet();
            }
        };
    }
}
