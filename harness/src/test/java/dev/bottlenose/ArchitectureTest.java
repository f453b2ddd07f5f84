package dev.bottlenose;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use only those after it. */
    private static final List<String> ORDER = List.of(
            "cli",
            "junit",
            "experiment",
            "doctor",
            "compare",
            "report",
            "probe",
            "load",
            "sense",
            "rig",
            "diagnosis",
            "stats",
            "result",
            "scenario",
            "evidence");

    private static final JavaClasses HARNESS = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.bottlenose");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "dev.bottlenose." + name + "..").toArray(String[]::new);
    }

    @Test
    void everyPackageHasItsPlace() {
        noClasses().should().resideOutsideOfPackages(packages(ORDER)).check(HARNESS);
    }

    @Test
    void dataFlowsDownThePackagesOnce() {
        for (int layer = 1; layer < ORDER.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ORDER.subList(layer, layer + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.subList(0, layer)))
                    .check(HARNESS);
        }
    }

    @Test
    void analysisIsPure() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(List.of("diagnosis", "stats", "result")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..", "java.sql..", "java.time..")
                .orShould()
                .accessClassesThat()
                .belongToAnyOf(System.class, Runtime.class, ProcessHandle.class)
                .check(HARNESS);
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(HARNESS);
    }
}
