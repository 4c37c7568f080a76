package org.fringelab.experiment.catalog;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The class loaders of plug-ins. Files that share a class share a loader, so a heuristic knows its domain's space. */
final class PluginLoaders {
    static final String NAME = "plug-in";

    /** Every class that they have defined. */
    static final List<Class<?>> DEFINED = new CopyOnWriteArrayList<>();

    private static final Map<String, ClassLoader> OF_JARS = new HashMap<>();
    private static final List<FromBytecode> OF_SOURCES = new ArrayList<>();

    private PluginLoaders() {}

    static synchronized ClassLoader ofJar(String file, String sha256) {
        return OF_JARS.computeIfAbsent(sha256 + file, unused -> new FromJar(Path.of(file)));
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
        FromJar(Path jar) {
            super(NAME, new URL[0], Plugin.class.getClassLoader());
            try {
                addURL(jar.toUri().toURL());
            } catch (MalformedURLException e) {
                throw new AssertionError("a file's URI is a URL", e);
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return note(super.findClass(name));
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
