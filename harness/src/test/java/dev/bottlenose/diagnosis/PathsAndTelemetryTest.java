package dev.bottlenose.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathsAndTelemetryTest {
    private static final Route VXLAN = new Route("vxlan", 0, 0);

    private static Scene busy(String app, Route route, Double... throughputs) {
        return new Scene(app, route, throughputs).cpu(0, .6, .2, .18).uses(Role.APP, .98, 0);
    }

    @Test
    void aPathInTheKernelIsBlamedAsTheNetworkAndNotAsAForwarder() {
        Result result = Scene.analyse(List.of(
                busy("shop", Route.HOST, 1000.0, 1010.0, 990.0),
                busy("shop", VXLAN, 700.0, 710.0, 690.0)
                        .crossing(new PathUse(Role.APP, true, 8000L, "tunnel0", 2000L))));
        Verdict verdict = result.cell("shop", "vxlan").verdict();
        assertThat(verdict.component()).isEqualTo(Component.NETWORK);
        assertThat(verdict.confirmed()).isTrue();
        assertThat(verdict.fix()).isEqualTo("Run the app with --network=host.");
    }

    @ParameterizedTest
    @CsvSource({"true, 2000, false", "true, 12, true", "true, , true", "false, 2000, true"})
    void aPathIsProvenOnlyByItsDeviceAndItsForwarder(boolean inKernel, @Nullable Long packets, boolean doubted) {
        Window window = busy("shop", VXLAN, 1000.0)
                .crossing(new PathUse(Role.APP, inKernel, null, "tunnel0", packets))
                .windows(Window.Purpose.MEASURE, true)
                .getFirst();
        assertThat(PathProof.doubt(window).isPresent()).isEqualTo(doubted);
    }

    @ParameterizedTest
    @CsvSource({"100, 1500, 850, true", "100, 1500, 20, false", "0, 40, 20, false", "100000, 1500, 100750, false"})
    void aListThatGrowsWithItsTableIsDriftEvenAtAFlatThroughput(
            long before, long added, double returned, boolean drifts) {
        List<Problem> problems = busy("shop", Route.HOST, 1000.0)
                .listing(new Sql.Listing("webhooks", before, added, returned))
                .analyse()
                .cells()
                .getFirst()
                .problems();
        assertThat(problems)
                .hasSize(drifts ? 1 : 0)
                .allMatch(problem ->
                        problem.kind() == Problem.Kind.DRIFT && problem.detail().contains("webhooks"));
    }

    @ParameterizedTest
    @CsvSource({"1040, true", "2000, false", "0, false"})
    void unequalSpanCountsAreUnequalWork(long spans, boolean fair) {
        Result result = Scene.analyse(List.of(
                busy("one", Route.HOST, 10_000.0).tracing(1000),
                busy("other", Route.HOST, 10_000.0).tracing(spans)));
        assertThat(result.comparisonOn("host").fair()).isEqualTo(fair);
        assertThat(result.cells().getFirst().problems())
                .map(Problem::kind)
                .isEqualTo(fair ? List.of() : List.of(Problem.Kind.UNEQUAL_WORK));
    }
}
