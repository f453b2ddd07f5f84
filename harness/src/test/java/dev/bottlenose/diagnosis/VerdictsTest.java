package dev.bottlenose.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Trial;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.report.Summary;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a two-core machine cannot plant, and how experiments bear on a verdict. */
class VerdictsTest {
    private static final Route PASTA = new Route("pasta", 0, 0);

    private static Scene busyApp(String name, Route route, Double... throughputs) {
        return new Scene(name, route, throughputs).cpu(0, 0.9, 0.08, 0.01).uses(Role.APP, 0.99, 0);
    }

    private static String named(Cell cell) {
        return cell.verdict().component() + "/" + cell.verdict().resource();
    }

    private static Trial tightening(Double... throughputs) {
        return new Trial(
                0,
                "app/cpu",
                "held to 0.6",
                0.6,
                busyApp("a", Route.HOST, 1000.0, 1000.0, 1000.0).windows(Purpose.INVESTIGATE, true),
                busyApp("a", Route.HOST, throughputs).windows(Purpose.INVESTIGATE, true));
    }

    @Test
    void aHotThreadNeedsAnIdleCpuThatItMayUse() {
        Supplier<Scene> scene = () -> new Scene("a", PASTA, 1000.0)
                .cpu(0, 0.4, 0.1, 0)
                .uses(Role.APP, 0.5, 0)
                .cpu(1, 0.2, 0.7, 0.09)
                .cpu(2, 0, 0, 0);

        assertThat(named(scene.get()
                        .usesOneThread(Role.FORWARDER, 0.99, 1, 2)
                        .analyse()
                        .cells()
                        .getFirst()))
                .isEqualTo("forwarder/thread");
        assertThat(named(scene.get()
                        .usesOneThread(Role.FORWARDER, 0.99, 1)
                        .analyse()
                        .cells()
                        .getFirst()))
                .isEqualTo("forwarder/cpu");
    }

    @ParameterizedTest
    @CsvSource({"0.36, forwarder/thread", "0.1, unknown/null"})
    void aThreadThatNeverSleepsIsTheLimitThoughOthersTakeTurnsOnItsCpu(double queued, String verdict) {
        Result result = new Scene("a", PASTA, 1000.0)
                .cpu(0, 0.7, 0.2, 0)
                .cpu(1, 0.6, 0.15, 0)
                .uses(Role.APP, 1, 0, 1)
                .sharesOneThread(Role.FORWARDER, 0.63, queued, 0, 1)
                .analyse();

        assertThat(named(result.cells().getFirst())).isEqualTo(verdict);
    }

    @Test
    void aSmallCostOfThePathLeavesTheAppAsTheLimit() {
        Result result = Scene.analyse(
                List.of(busyApp("a", Route.HOST, 1030.0, 1031.0, 1029.0), busyApp("a", PASTA, 1000.0, 1000.0, 1000.0)));

        assertThat(named(result.cell("a", "pasta"))).isEqualTo("app/cpu");
        assertThat(result.pathCosts().getFirst().ratio().excludes(1)).isTrue();
    }

    @Test
    void aGainOnHostBlamesThePathOnlyWhenItStandsOutFromTheNoise() {
        Scene slow = busyApp("a", PASTA, 1000.0, 1000.0, 1000.0);

        assertThat(Scene.analyse(List.of(slow, busyApp("a", Route.HOST, 1500.0, 1550.0, 1480.0)))
                        .cell("a", "pasta")
                        .verdict())
                .returns(Component.FORWARDER, Verdict::component)
                .returns(true, Verdict::confirmed);
        assertThat(named(Scene.analyse(List.of(slow, busyApp("a", Route.HOST, 1500.0, 900.0, 1200.0)))
                        .cell("a", "pasta")))
                .isEqualTo("app/cpu");
    }

    @ParameterizedTest
    @CsvSource({"0.35, 1900, forwarder/cpu", "0.35, 700, database/cpu", "0.05, 1900, database/cpu"})
    void aNoisyGainOnHostBlamesAForwarderThatCrowdsTheDatabase(double share, double onHost, String verdict) {
        Scene crowded = new Scene("a", PASTA, 1000.0, 1000.0, 1000.0)
                .cpu(1, 0.7, 0.28, 0)
                .uses(Role.DATABASE, 0.98 - share, 1)
                .uses(Role.FORWARDER, share, 1)
                .cpu(0, 0.6, 0, 0)
                .uses(Role.APP, 0.6, 0);

        Cell cell = Scene.analyse(List.of(crowded, busyApp("a", Route.HOST, onHost, 950.0, 1500.0)))
                .cell("a", "pasta");

        assertThat(named(cell)).isEqualTo(verdict);
        assertThat(cell.verdict().confirmed()).isFalse();
    }

    @Test
    void theGainOfAFixIsThatOverTheCellWhichShowedIt() {
        Route ruled = new Route("pasta", 1000, 0);
        Result result = Scene.analyse(List.of(
                busyApp("a", ruled, 1000.0, 1000.0, 1000.0),
                busyApp("a", new Route("host", 1000, 0), 1200.0, 1201.0, 1199.0),
                busyApp("a", PASTA, 1500.0, 1501.0, 1499.0)));

        assertThat(Summary.text(result).replaceAll("\\s+", " "))
                .contains("--firewall-rules 0. Measured gain: +50%")
                .doesNotContain("gain: +20%");
    }

    @Test
    void anExperimentConfirmsAVerdictOrWithdrawsIt() {
        Scene scene = busyApp("a", Route.HOST, 1000.0);

        assertThat(scene.analyse(tightening(600.0, 620.0, 590.0))
                        .cells()
                        .getFirst()
                        .verdict()
                        .confirmed())
                .isTrue();
        assertThat(scene.analyse(tightening(990.0, 1010.0, 980.0))
                        .cells()
                        .getFirst()
                        .verdict())
                .returns(Component.UNKNOWN, Verdict::component)
                .returns(false, Verdict::confirmed);
        assertThat(scene.analyse(tightening(500.0, 1100.0, 800.0))
                        .cells()
                        .getFirst()
                        .verdict())
                .returns(Component.APP, Verdict::component)
                .returns(false, Verdict::confirmed);
    }

    @Test
    void swappingIsAProblemAndLongStallsAreTheLimit() {
        Cell cell = new Scene("a", Route.HOST, 100.0)
                .swapping(5000, 0.7)
                .cpu(0, 0.1, 0.1, 0)
                .uses(Role.APP, 0.2, 0)
                .analyse()
                .cells()
                .getFirst();

        assertThat(named(cell)).isEqualTo("machine/memory");
        assertThat(cell.problems()).extracting(Problem::kind).containsExactly(Problem.Kind.SWAP);
    }

    @Test
    void heatMakesAComparisonUnfair() {
        Result result = Scene.analyse(List.of(
                busyApp("a", Route.HOST, 1000.0).throttledForHeat(3),
                busyApp("b", Route.HOST, 900.0).throttledForHeat(0)));

        assertThat(result.comparisonOn("host").unfairBecause()).isEqualTo("the problem \"thermal\" affects a");
    }

    @Test
    void lingeringSocketsCountOnlyAgainstACellThatOpensThem() {
        assertThat(busyApp("a", Route.HOST, 1000.0)
                        .opening(1000, 28_000)
                        .analyse()
                        .cells()
                        .getFirst()
                        .problems())
                .extracting(Problem::kind)
                .containsExactly(Problem.Kind.PORTS_EXHAUSTED);
        assertThat(busyApp("a", Route.HOST, 1000.0)
                        .opening(0, 28_000)
                        .analyse()
                        .cells()
                        .getFirst()
                        .problems())
                .isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void cpuIsNamedOnlyWhenItIsNearlyFull(
            @ForAll @DoubleRange(max = 1) double app, @ForAll @DoubleRange(max = 1) double load) {
        Verdict verdict = new Scene("a", Route.HOST, 1000.0)
                .cpu(0, app, 0, 0)
                .uses(Role.APP, app, 0)
                .cpu(1, load, 0, 0)
                .uses(Role.LOAD, load, 1)
                .analyse()
                .cells()
                .getFirst()
                .verdict();

        if (verdict.resource() == Resource.CPU) {
            assertThat(verdict.component() == Component.APP ? app : load)
                    .isEqualTo(Math.max(app, load))
                    .isGreaterThan(0.89);
        } else {
            assertThat(Math.max(app, load)).isLessThan(0.91);
        }
    }
}
