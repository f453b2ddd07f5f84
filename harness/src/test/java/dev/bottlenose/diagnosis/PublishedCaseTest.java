package dev.bottlenose.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The case in Francesco Nigro's "Why isn't Quarkus 2x faster than Spring on my machine?" (Quarkus blog, June 2026). CPU
 * times are the middles of the published ranges. What was not published, such as pasta's own CPU use, stays unread.
 */
class PublishedCaseTest {
    private static final Route PASTA = new Route("pasta", 1000, 0);
    private static final Route HOST = new Route("host", 1000, 0);
    private static final Ceiling PGBENCH = new Ceiling("fruits", PASTA, Map.of(), 50, 18_106);

    private final Scene behindPasta =
            new Scene("quarkus", PASTA, 15_504.0).cpu(0, 0.445, 0.375, 0.13).uses(Role.APP, 0.95, 0);

    @Test
    void busyAppCoresNearThePathsCeilingCallForARunOnHost() {
        Verdict verdict = behindPasta.analyse(PGBENCH).cells().getFirst().verdict();

        assertThat(verdict.component()).isEqualTo(Component.UNKNOWN);
        assertThat(verdict.fix()).contains("host");
    }

    @Test
    void withThatRunPastaIsTheLimitAndTheComparisonIsUnfair() {
        Result result = Scene.analyse(
                List.of(
                        behindPasta,
                        new Scene("spring", PASTA, 13_062.0),
                        new Scene("quarkus", HOST, 24_116.0),
                        new Scene("spring", HOST, 13_368.0)),
                PGBENCH);

        assertThat(result.cell("quarkus", "pasta").verdict().component()).isEqualTo(Component.FORWARDER);
        assertThat(result.cell("quarkus", "pasta").verdict().fix()).contains("--network=host");
        assertThat(result.cell("quarkus", "pasta").cpuMicrosPerRequest().forwarder())
                .isNull();
        assertThat(result.cell("spring", "pasta").verdict().component()).isEqualTo(Component.UNKNOWN);
        assertThat(result.comparisonOn("pasta").ratio().value()).isCloseTo(1.19, within(0.005));
        assertThat(result.comparisonOn("pasta").fair()).isFalse();
        assertThat(result.comparisonOn("pasta").unfairBecause()).contains("pasta caps quarkus");
    }

    @Test
    void inTheLabTheAppIsTheLimit() {
        Verdict verdict = new Scene("quarkus", Route.HOST, 24_472.0)
                .cpu(0, 0.905, 0.08, 0.01)
                .uses(Role.APP, 0.995, 0)
                .analyse()
                .cells()
                .getFirst()
                .verdict();

        assertThat(verdict.component()).isEqualTo(Component.APP);
        assertThat(verdict.resource()).isEqualTo(Resource.CPU);
    }
}
