package org.fringelab.experiment.catalog;

import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.fringelab.io.InputException;
import org.fringelab.option.Records;

/**
 * A class of the user's, from a {@code .java} file or a jar.
 *
 * @param file the file's absolute path
 * @param sha256 a hash of the code: the tokens of the source and of the neighbours that it uses, or the entries of the
 *     jar and of its helpers. Comments, dates and paths do not count.
 * @param className the binary name of the class
 * @param bytecode every class compiled for a {@code .java} file; for a jar, those that report their {@link Accesses}
 * @param jars the files that classes are loaded from as they are needed; none for a {@code .java} file
 */
public record Plugin(String file, String sha256, String className, Map<String, byte[]> bytecode, List<String> jars)
        implements Serializable {

    /** Returns the classes of one kind that a file offers. */
    static List<Plugin> in(Path file, Class<?> kind) {
        String path = file.toAbsolutePath().normalize().toString();
        try {
            if (path.toLowerCase(Locale.ROOT).endsWith(".jar")) {
                var contents = new JarContents(file);
                var jar = new Plugin(path, contents.sha256(), "", contents.rewritten(), contents.files());
                return jar.each(jar.services(kind));
            }
            Compilation compiled = Compilation.of(file);
            var source = new Plugin(path, compiled.sha256(), "", compiled.bytecode(), List.of());
            return source.each(source.declared(compiled.ownClasses(), kind));
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new InputException(file, "cannot be loaded: " + e.getMessage());
        }
    }

    /** Returns every class that this JVM has loaded from plug-ins so far. */
    public static List<Class<?>> loadedClasses() {
        return List.copyOf(PluginLoaders.DEFINED);
    }

    /** Passes on the bytecode of all its classes, its helpers' too. */
    public void forEachClass(Consumer<byte[]> action) {
        bytecode.values().forEach(action);
        for (String place : jars) {
            JarContents.read(Path.of(place), (name, bytes) -> {
                if (name.endsWith(".class")) {
                    action.accept(bytes);
                }
            });
        }
    }

    /** Returns this class as it was under another hash, if that version has been compiled here. */
    public Optional<Plugin> earlier(String hash) {
        return hash.equals(sha256)
                ? Optional.empty()
                : Compilation.kept(hash).map(old -> new Plugin(file, hash, className, old.bytecode(), List.of()));
    }

    private List<Plugin> each(List<? extends Class<?>> types) {
        return types.stream()
                .map(type -> new Plugin(file, sha256, type.getName(), bytecode, jars))
                .toList();
    }

    private List<? extends Class<?>> services(Class<?> kind) {
        return ServiceLoader.load(kind, loader()).stream()
                .<Class<?>>map(ServiceLoader.Provider::type)
                .filter(type -> loader().equals(type.getClassLoader()))
                .toList();
    }

    private List<? extends Class<?>> declared(List<String> names, Class<?> kind) {
        return names.stream()
                .sorted()
                .<Class<?>>map(this::load)
                .filter(type -> kind.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
                .filter(type -> !type.isAnonymousClass() && !type.isLocalClass() && isOffered(type))
                .toList();
    }

    /** A class that needs arguments is a part of another, unless the file is named after it. */
    private boolean isOffered(Class<?> type) {
        return Path.of(file).endsWith(type.getSimpleName() + ".java")
                || Arrays.stream(type.getDeclaredConstructors()).anyMatch(each -> each.getParameterCount() == 0);
    }

    /** Turns an exception from a user's code into an error at its line. Others stay as they are. */
    public static RuntimeException blame(RuntimeException thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (PluginLoaders.NAME.equals(frame.getClassLoaderName())) {
                return new InputException(frame.getFileName() + ":" + frame.getLineNumber() + ": threw " + thrown);
            }
        }
        return thrown;
    }

    /** Returns the class. */
    public Class<?> type() {
        return load(className);
    }

    Object instantiate() {
        return Records.construct(type(), new Class<?>[0], new Object[0]);
    }

    private Class<?> load(String name) {
        try {
            return loader().loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new InputException(Path.of(file), "has no class " + name);
        }
    }

    private ClassLoader loader() {
        return jars.isEmpty() ? PluginLoaders.of(bytecode) : PluginLoaders.ofJar(this);
    }
}
