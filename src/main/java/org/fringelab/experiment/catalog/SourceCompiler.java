package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/** Compiles a {@code .java} file in memory, with the neighbours that it uses, against Fringelab's own class path. */
final class SourceCompiler extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final int ERRORS_SHOWN = 10;

    private final SourceFile main;
    private final String mainPackage;
    private final Map<String, String> texts = new TreeMap<>();
    private final Map<String, byte[]> bytecode = new HashMap<>();
    private final List<String> ownClasses = new ArrayList<>();

    private SourceCompiler(JavaCompiler javac, Path file) {
        super(javac.getStandardFileManager(null, Locale.ROOT, UTF_8));
        main = new SourceFile(file, "");
        Matcher declared = Pattern.compile("^package ([^;]*);").matcher(SourceTokens.of(main.getCharContent(true)));
        mainPackage = declared.find() ? declared.group(1).replace(" ", "") : "";
    }

    static Compilation compile(Path file) {
        return compile(file, classPath());
    }

    /** Takes a class path that begins with Fringelab's own code. */
    static Compilation compile(Path file, List<Path> classPath) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new InputException(file, "this Java has no compiler; install a JDK, or use a jar");
        }
        if (Files.isDirectory(classPath.get(0))) {
            return compile(javac, file, classPath);
        }
        // Indexing the libraries takes as long as compiling, and few plug-ins use one. Our jar's manifest would add
        // them.
        try (var jar = FileSystems.newFileSystem(classPath.get(0))) {
            // The other entries stay, since a class of theirs may hide an imported one.
            var withoutLibraries = new ArrayList<>(classPath);
            withoutLibraries.set(0, jar.getPath("/"));
            return compile(javac, file, withoutLibraries);
        } catch (InputException | IOException mayUseLibraries) {
            return compile(javac, file, classPath);
        }
    }

    private static Compilation compile(JavaCompiler javac, Path file, List<Path> classPath) {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        List<String> options = List.of("-g", "-proc:none", "-sourcepath", "");
        try (var files = new SourceCompiler(javac, file)) {
            files.fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            if (!javac.getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(files.main))
                    .call()) {
                throw new InputException(diagnostics.getDiagnostics().stream()
                        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                        .limit(ERRORS_SHOWN)
                        .map(files::word)
                        .collect(Collectors.joining("\n")));
            }
            if (files.ownClasses.isEmpty()) {
                throw new InputException(file, "holds no class");
            }
            return new Compilation(files.texts, files.bytecode, files.ownClasses);
        } catch (IOException e) {
            throw TextFile.unreadable(file, e);
        }
    }

    static String read(Path file) {
        var lines = new StringJoiner("\n");
        try (var text = new TextFile(file)) {
            for (String line = text.nextRaw(); line != null; line = text.nextRaw()) {
                lines.add(line);
            }
        }
        return lines.toString();
    }

    private String word(Diagnostic<?> error) {
        SourceFile source = error.getSource() instanceof SourceFile own ? own : main;
        List<String> lines = source.getCharContent(true).lines().toList();
        int line = (int) Math.min(error.getLineNumber(), lines.size());
        String cause = error.getMessage(Locale.ROOT);
        return line < 1
                ? source.file + ": " + cause
                : source.file + ":" + line + ": " + cause + "\n    "
                        + lines.get(line - 1).strip();
    }

    /** In a notebook or a build tool, Fringelab is not on the JVM's class path. */
    static List<Path> classPath() {
        String[] entries = System.getProperty("java.class.path").split(File.pathSeparator, -1);
        return Stream.concat(
                        Stream.of(ownCode()),
                        Stream.of(entries).filter(not(String::isEmpty)).map(Path::of))
                .map(Path::toAbsolutePath)
                .distinct()
                .toList();
    }

    private static Path ownCode() {
        try {
            var code = SourceCompiler.class.getProtectionDomain().getCodeSource();
            return Path.of(code.getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("Fringelab's own location is not a path", e);
        }
    }

    /** The compiler looks here for its own extensions, of which none is wanted. */
    @Override
    public ClassLoader getClassLoader(Location location) {
        return ClassLoader.getPlatformClassLoader();
    }

    /** Offers the neighbours. In a checkout they may be Fringelab's own sources, whose classes are loaded already. */
    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
            throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, name, kinds, deep);
        }
        var neighbours = new ArrayList<JavaFileObject>();
        for (Path file : sourcesIn(folderOf(name))) {
            String type = (name.isEmpty() ? "" : name + ".")
                    + String.valueOf(file.getFileName()).replace(".java", "");
            if (SourceCompiler.class.getResource("/" + type.replace('.', '/') + ".class") == null) {
                neighbours.add(new SourceFile(file, type));
            }
        }
        return neighbours;
    }

    /** The file's own package lies beside it, even if the folders are not named after packages. */
    private Path folderOf(String name) {
        Path own = main.file.toAbsolutePath().normalize().resolveSibling("");
        if (name.equals(mainPackage)) {
            return own;
        }
        boolean nested = own.endsWith(mainPackage.replace('.', '/'));
        return own.resolve(nested ? mainPackage.replaceAll("[^.]+\\.?", "../") : "")
                .resolve(name.replace('.', '/'))
                .normalize();
    }

    static List<Path> sourcesIn(Path folder) {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(".java"));
        return files == null
                ? List.of()
                : Stream.of(files).map(File::toPath).sorted().toList();
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof SourceFile source ? source.type : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject source) {
        if (main.equals(source)) {
            ownClasses.add(className);
        }
        return new SimpleJavaFileObject(source.toUri(), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        bytecode.put(
                                className, AccessRewriter.rewrite(toByteArray()).orElseGet(this::toByteArray));
                    }
                };
            }
        };
    }

    /** A file is read once, so that the hash is of the very text that was compiled. */
    private final class SourceFile extends SimpleJavaFileObject {
        private final Path file;
        private final String type;

        SourceFile(Path file, String type) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.type = type;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return texts.computeIfAbsent(file.toAbsolutePath().normalize().toString(), unused -> read(file));
        }
    }
}
