package org.fringelab.experiment.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The class loaders of plug-ins. Files that share a class share a loader, so a heuristic knows its domain's space. */
final class PluginLoaders {
    static final String NAME = "plug-in";

    /** Every class that they have defined. */
    static final List<Class<?>> DEFINED = new CopyOnWriteArrayList<>();

    private static final Map<String, ClassLoader> OF_JARS = new HashMap<>();
    private static final List<FromBytecode> OF_SOURCES = new ArrayList<>();

    private PluginLoaders() {}

    static synchronized ClassLoader ofJar(Plugin jar) {
        return OF_JARS.computeIfAbsent(jar.sha256() + jar.file(), unused -> new FromJar(jar));
    }

    static synchronized ClassLoader of(Map<String, byte[]> bytecode) {
        for (FromBytecode loader : OF_SOURCES) {
            if (loader.suits(bytecode)) {
                loader.bytecode.putAll(bytecode);
                return loader;
            }
        }
        var loader = new FromBytecode();
        loader.bytecode.putAll(bytecode);
        OF_SOURCES.add(loader);
        return loader;
    }

    private static Class<?> note(Class<?> defined) {
        DEFINED.add(defined);
        return defined;
    }

    private static final class FromJar extends URLClassLoader {
        private final Plugin jar;

        FromJar(Plugin jar) {
            super(NAME, new URL[0], Plugin.class.getClassLoader());
            this.jar = jar;
            try {
                addURL(Path.of(jar.file()).toUri().toURL());
            } catch (MalformedURLException e) {
                throw new AssertionError("a file's URI is a URL", e);
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = jar.bytecode().get(name);
            URL original = code == null ? null : findResource(name.replace('.', '/') + ".class");
            if (code == null || original == null) {
                return note(super.findClass(name));
            }
            try {
                return note(defineClass(name, code, 0, code.length, sourceOf(name, original)));
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }

        /** A rewritten class must have the place, signers and package that the others of its jar get. */
        private CodeSource sourceOf(String name, URL original) throws IOException {
            URLConnection connection = original.openConnection();
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream()) {
                if (!(connection instanceof JarURLConnection entry)) {
                    return new CodeSource(original, (CodeSigner[]) null);
                }
                in.readAllBytes();
                String pack = name.substring(0, Math.max(0, name.lastIndexOf('.')));
                if (!pack.isEmpty() && getDefinedPackage(pack) == null && entry.getManifest() != null) {
                    definePackage(pack, entry.getManifest(), entry.getJarFileURL());
                }
                return new CodeSource(entry.getJarFileURL(), entry.getJarEntry().getCodeSigners());
            }
        }

        /** Where a folder on the class path is the project's own, only its classes are hashed beforehand. */
        @Override
        public @Nullable URL findResource(String name) {
            URL found = super.findResource(name);
            if (!name.endsWith(".class")) {
                Accesses.before(found, Access.AccessKind.FILE, jar.file());
            }
            return found;
        }
    }

    private static final class FromBytecode extends ClassLoader {
        private final Map<String, byte[]> bytecode = new ConcurrentHashMap<>();

        FromBytecode() {
            super(NAME, Plugin.class.getClassLoader());
        }

        boolean suits(Map<String, byte[]> others) {
            return !Collections.disjoint(bytecode.keySet(), others.keySet())
                    && others.entrySet().stream()
                            .allMatch(other -> Arrays.equals(
                                    other.getValue(), bytecode.getOrDefault(other.getKey(), other.getValue())));
        }

        // The file's classes come first, or an edited copy of a built-in would silently run the original.
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = bytecode.get(name);
            if (code == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : note(defineClass(name, code, 0, code.length));
        }
    }
}
