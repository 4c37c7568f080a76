package org.fringelab;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.io.Names;
import org.fringelab.search.Search;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the table of packages in docs/architecture.md, and the public API in docs/library.md. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importUrl(Search.class.getProtectionDomain().getCodeSource().getLocation());

    /** Each package, and those that it may import besides itself. Two dots take in the subpackages. */
    private static final String ARROWS = """
            search                search.internal
            search.internal       search
            search.collect        search search.internal
            io
            algorithm             search..
            heuristic             search..
            domain.grid           search.. io
            domain.graph          search search.internal io
            domain.permutation    search io
            domain.tiles          search search.internal io domain.permutation
            domain.pancake        search search.internal io domain.permutation
            domain.records        search search.internal io
            option                search io
            data                  io
            files                 io data
            results               search io
            verify                search io verify..
            verify.samples        search io verify domain.records
            verify.laws           search io results verify verify.samples domain.records
            verify.harness        search search.internal verify.samples verify.laws
            analysis.stats
            analysis.load         search io results analysis analysis.stats
            analysis              search io results analysis..
            report.canvas         io results
            report.picture        search io results verify report.canvas
            report.figure.chart   io report.canvas
            report.figure.request io option files results analysis report.canvas report.figure.chart
            report.figure.plot    io option results analysis.. report.canvas report.figure.chart report.figure.request
            report.figure         search io results analysis.. report.canvas report.figure..
            report.prose          search io results analysis..
            report.table          search io option results analysis.. report.canvas report.figure report.prose
            report                io results analysis.. report..
            family                search io option files results verify.samples report.picture
            family.grid           search io option files results verify.. report.picture family domain.grid
            family.graph          search io option files results verify.. family domain.graph
            family.tiles          search io option files results verify.. family domain.tiles
            family.pancake        search io option files results verify.. family domain.pancake
            family.user           search io option files results family experiment.catalog
            experiment.catalog    search io option results algorithm heuristic family
            experiment.config     search io option files results family family.user experiment.catalog
            experiment.plan       search io option files results family family.user experiment.catalog experiment.config
            experiment.solve      search.. io option files results verify family family.user experiment.catalog experiment.config experiment.plan
            experiment.program    search io option results family experiment.catalog experiment.config experiment.plan
            experiment.store      search io option files results family experiment.catalog experiment.config experiment.plan
            experiment.run.worker search search.internal io option family experiment.catalog experiment.plan
            experiment.cluster    io results experiment.catalog experiment.config experiment.run.worker
            experiment.run        search io results verify family experiment..
            cli                   search io option files data results verify.. analysis.. report.. family experiment..
            """;

    /** The one class that names every family. */
    private static final String REGISTRY = "org.fringelab.family.Families";

    static Stream<String> arrows() {
        return ARROWS.lines();
    }

    @ParameterizedTest
    @MethodSource("arrows")
    void importsFollowTheArrows(String line) {
        String[] packages = Stream.of(line.split(" +", -1))
                .map(name -> "org.fringelab." + name)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(packages[0])
                .and()
                .doNotHaveFullyQualifiedName(REGISTRY)
                .should()
                .dependOnClassesThat(resideInAPackage("org.fringelab..").and(resideOutsideOfPackages(packages)))
                .check(SOURCE);
    }

    @Test
    void everyPackageHasItsArrows() {
        assertThat(SOURCE.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(arrows().map(line -> "org.fringelab." + line.split(" ", 2)[0])
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "graph", "tiles", "pancake"})
    void onlyTheRegistryKnowsADomainOutsideItsFolders(String domain) {
        String folders = "org.fringelab.(domain|family)." + domain;
        assertThat(SOURCE.stream()
                        .filter(type -> !type.getPackageName().matches(folders))
                        .filter(type -> type.getDirectDependenciesFromSelf().stream()
                                .anyMatch(used ->
                                        used.getTargetClass().getPackageName().matches(folders)))
                        .map(JavaClass::getName))
                .isSubsetOf(REGISTRY);
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(SOURCE.stream().map(JavaClass::getSimpleName).filter(name -> name.matches("[A-Z].*")))
                .doesNotHaveDuplicates();
    }

    @Test
    void thePublicApiIsWhatTheManualLists() throws IOException {
        var listed = new ArrayList<String>();
        Matcher row = Pattern.compile("(?m)^\\| `([a-z.]+)` \\|[^|]+\\| (.+) \\|$")
                .matcher(Files.readString(Path.of("docs/library.md")));
        while (row.find()) {
            for (String type : row.group(2).replace("`", "").split(", ", -1)) {
                listed.add("org.fringelab." + row.group(1) + "." + type);
            }
        }
        List<String> isPublic = SOURCE.stream()
                .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::getName)
                .toList();
        assertThat(isPublic).containsAll(listed);
        assertThat(isPublic)
                .filteredOn(name -> name.matches(
                        "org.fringelab.(search|search.collect|algorithm|heuristic|domain.(?!permutation)\\w+)\\.\\w+"))
                .isSubsetOf(listed);
    }

    /** NullAway passes over a package that lacks the annotation. */
    @Test
    void everyPackageIsNullMarked() {
        assertThat(SOURCE.stream().filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class)))
                .isEmpty();
    }

    @Test
    void aProgramThatOnlySearchesNeedsNoLibrary() {
        classes()
                .that()
                .resideInAnyPackage(
                        "..search..",
                        "..algorithm",
                        "..heuristic",
                        "..domain.grid",
                        "..domain.tiles",
                        "..domain.pancake",
                        "..domain.permutation",
                        "..domain.records")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.fringelab..", "org.jspecify..")
                .check(SOURCE);
        // Names words its advice with an optional library.
        noClasses()
                .that()
                .resideInAnyPackage("..heuristic", "..domain..")
                .and()
                .doNotHaveSimpleName("GraphYaml")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Names.class)
                .check(SOURCE);
    }
}
