package dev.lifeboard.server;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ENGINE = "dev.lifeboard.engine..";
  private static final String CLIENT = "dev.lifeboard.client..";
  private static final String SERVER = "dev.lifeboard.server..";

  private static JavaClasses product;

  @BeforeAll
  static void readTheMainClasses() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    product =
        new ClassFileImporter()
            .importPaths(
                "../engine/target/classes", "../web-client/target/classes", "target/classes");
  }

  @Test
  void theClientAndTheServerKnowNothingOfEachOther() {
    noClasses()
        .that()
        .resideInAPackage(CLIENT)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(SERVER)
        .check(product);
    noClasses()
        .that()
        .resideInAPackage(SERVER)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(CLIENT)
        .check(product);
  }

  @Test
  void theEngineNeedsOnlyTheCoreOfJava() {
    classes()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    ENGINE,
                    "java.lang",
                    "java.lang.annotation",
                    "java.lang.invoke",
                    "java.lang.runtime",
                    "java.math",
                    "java.util",
                    "java.util.function",
                    "org.jspecify.annotations")
                .or(type(ByteArrayOutputStream.class)))
        .check(product);
  }

  @Test
  void theEngineHasNoClockThreadConsoleOrRandomnessOfItsOwn() {
    noClasses()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.(lang\\.(Thread|Runtime)|util\\.(Random|Date|Timer))")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Math.class, "random")
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(product);
  }

  @Test
  void onlyTheStoreSpeaksSqlAndOnlyTheWebSideSpeaksJavalin() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.lifeboard.server.store")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.sql")
        .check(product);
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.lifeboard.server.web")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.javalin..")
        .check(product);
  }

  @Test
  void theSessionsArePlainJava() {
    noClasses()
        .that()
        .resideInAnyPackage("..client.*.session", "..client.timing", "..client.packing")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.teavm..", "..client.browser", "..client.protocol..")
        .check(product);
  }

  @Test
  void onlyTheProtocolDeclaresCommandsAndReports() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..client.protocol..")
        .should()
        .callConstructorWhere(target(owner(nameMatching(".*\\.protocol\\.(Command|Report)"))))
        .check(product);
  }

  @Test
  void nothingReachesIntoAFeaturesFolder() {
    var features =
        product.stream()
            .filter(type -> !type.isInterface() && type.getSimpleName().endsWith("Feature"))
            .toList();
    assertThat(features).isNotEmpty();
    for (var feature : features) {
      noClasses()
          .that()
          .resideOutsideOfPackage(feature.getPackageName())
          .should()
          .dependOnClassesThat()
          .resideInAPackage(feature.getPackageName())
          .check(product);
    }
  }

  @Test
  void theWebSideKnowsNothingOfTheCommandLine() {
    noClasses()
        .that()
        .resideInAnyPackage("..server.web..", "..server.store", "..server.board")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..server.cli..", "..server.console")
        .check(product);
  }

  @Test
  void packagesFormNoCycles() {
    slices().matching("dev.lifeboard.(**)").should().beFreeOfCycles().check(product);
  }

  @Test
  void onlyMacrocellHashLifeAndPackingSeeAPatternsTree() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..engine.pattern", "..algorithm.hashlife", "..client.packing")
        .and()
        .haveNameNotMatching(".*\\.format\\.Macrocell(Reader|Writer)")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.engine\\.pattern\\.(Node|NodePool|Quadtree)")
        .check(product);
  }

  @Test
  void onlyNotationsAndTheCompilerReadARulesTable() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..rule.life", "..kernel.circuit")
        .should()
        .accessTargetWhere(target(name("aliveNext")))
        .check(product);
  }

  @Test
  void theModelOfRulesAndCellsKnowsNoFamilyParserOrAlgorithm() {
    noClasses()
        .that()
        .resideInAnyPackage("..engine.rule", "..engine.pattern", "..engine.universe")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..engine.rule.*", "..engine.algorithm..", "..engine.kernel..", "..engine.format")
        .check(product);
  }

  @Test
  void noAlgorithmIsSeenFromOutside() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..engine.algorithm..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..engine.algorithm.*")
        .check(product);
  }

  @Test
  void theConsolePlayerNeedsOnlyThePlainUniverse() {
    noClasses()
        .that()
        .haveFullyQualifiedName("dev.lifeboard.server.console.Player")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(InteractiveUniverse|Budget)")
        .check(product);
  }
}
