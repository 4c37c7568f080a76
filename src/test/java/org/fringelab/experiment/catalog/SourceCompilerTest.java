package org.fringelab.experiment.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Range;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceCompilerTest {
    @TempDir
    Path dir;

    @Test
    void aNeighbourMayUseALibraryWhichIsNotBlamedForAnError() throws IOException {
        List<Path> classPath = List.of(jarThatNamesGuava());
        Files.writeString(
                dir.resolve("Helper.java"), "class Helper { Object all = com.google.common.collect.Range.all(); }");
        Path file = Files.writeString(dir.resolve("Mine.java"), "class Mine extends Helper {}");
        assertThat(SourceCompiler.compile(file, classPath).bytecode()).containsOnlyKeys("Mine", "Helper");

        Files.writeString(file, "class Mine extends Helper { int size = missing; }");
        assertThatThrownBy(() -> SourceCompiler.compile(file, classPath))
                .hasMessageContaining("missing")
                .hasMessageNotContaining("google");
    }

    @Test
    void aClassOnTheClassPathHidesAnImportedOne() throws IOException {
        Path jar = jarThatNamesGuava();
        Path classes = Files.createDirectory(dir.resolve("classes"));
        Path own = Files.writeString(classes.resolve("Own.java"), "class Stack {}");
        Files.write(
                classes.resolve("Stack.class"),
                SourceCompiler.compile(own, List.of(jar)).bytecode().get("Stack"));

        Path file = Files.writeString(dir.resolve("Mine.java"), "import java.util.*; class Mine extends Stack {}");
        assertThat(SourceCompiler.compile(file, List.of(jar, classes))
                        .bytecode()
                        .get("Mine"))
                .asString()
                .doesNotContain("java/util/Stack");
    }

    /** Stands for the jar of a release, whose manifest names the libraries. */
    private Path jarThatNamesGuava() throws IOException {
        var guava = Range.class.getProtectionDomain().getCodeSource().getLocation();
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, guava.toString());
        Path jar = dir.resolve("own.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }
}
