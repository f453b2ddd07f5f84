package dev.bottlenose.microbench;

import dev.bottlenose.microbench.Forks.Spread;
import dev.bottlenose.microbench.Point.Bare;
import dev.bottlenose.microbench.Point.Pooled;
import dev.bottlenose.microbench.jmh.Backend;
import dev.bottlenose.microbench.jmh.Distribution;
import dev.bottlenose.result.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Every figure of a run: {@code summary.json}. Costs are per operation, intervals 95% over forks, unknowns null. */
record Summary(int format, String system, int forks, List<BareFigures> primitives, List<PoolFigures> pools) {
    record Cost(
            @Nullable Estimate userMicros,
            @Nullable Estimate systemMicros,
            @Nullable Estimate cpuMicros,
            @Nullable Estimate contextSwitches) {
        static Cost of(Forks forks) {
            return by(forks::mean);
        }

        static Cost above(Forks control, Forks forks) {
            return by(figure -> forks.minus(control, figure));
        }

        private interface Estimator {
            @Nullable
            Estimate of(ToDoubleFunction<Fork> figure);
        }

        private static Cost by(Estimator estimator) {
            return new Cost(
                    estimator.of(Fork::userMicros),
                    estimator.of(Fork::systemMicros),
                    estimator.of(Fork::cpuMicros),
                    estimator.of(Fork::switches));
        }
    }

    /** @param net less the control's */
    record BareFigures(
            Bare point,
            @Nullable Estimate giveNanos,
            @Nullable Spread handoffMicros,
            Cost net) {}

    /**
     * @param shareOfIdeal throughput over pool size / measured hold time
     * @param busyCpus how many CPUs the fork kept busy; near the machine's count, the CPU was the limit
     * @param net less the control's
     * @param overStub for PostgreSQL: its throughput over the stub's under the same load
     */
    record PoolFigures(
            Pooled point,
            @Nullable Estimate throughput,
            @Nullable Estimate holdMicros,
            @Nullable Estimate shareOfIdeal,
            @Nullable Estimate busyCpus,
            @Nullable Estimate waiters,
            @Nullable Estimate wakeUps,
            @Nullable Estimate wastedWakeUps,
            @Nullable Estimate timeouts,
            @Nullable Estimate fairness,
            Cost gross,
            Cost net,
            @Nullable Spread waitMicros,
            @Nullable Spread handoffMicros,
            @Nullable Spread returnMicros,
            @Nullable Estimate overStub) {}

    static Summary of(String system, SequencedMap<Point, Forks> measured) {
        List<BareFigures> primitives = new ArrayList<>();
        List<PoolFigures> pools = new ArrayList<>();
        measured.forEach((point, forks) -> {
            if (point.equals(point.control())) {
                return;
            }
            Cost net = Cost.above(measured.getOrDefault(point.control(), Forks.NONE), forks);
            switch (point) {
                case Bare bare ->
                    primitives.add(
                            new BareFigures(bare, forks.mean(Fork::score), forks.micros(Distribution.HANDOFF), net));
                case Pooled pooled -> pools.add(figures(pooled, forks, net, measured));
            }
        });
        return new Summary(1, system, measured.firstEntry().getValue().rounds().size(), primitives, pools);
    }

    private static PoolFigures figures(Pooled point, Forks forks, Cost net, Map<Point, Forks> measured) {
        Forks stub = point.database() == Backend.STUB
                ? Forks.NONE
                : measured.getOrDefault(new Pooled(point.pool(), Backend.STUB, point.load()), Forks.NONE);
        return new PoolFigures(
                point,
                forks.mean(Fork::score),
                forks.mean(fork -> fork.perOperation("holdNanos") / 1000),
                forks.mean(
                        fork -> fork.meanConcurrent("holdNanos") / point.load().poolSize()),
                forks.mean(fork -> 1000 * (fork.meanConcurrent("userMicros") + fork.meanConcurrent("systemMicros"))),
                forks.mean(fork -> fork.meanConcurrent("queuedNanos")),
                forks.mean(fork -> fork.perOperation("wakeUps")),
                forks.mean(fork -> fork.perOperation("wastedWakeUps")),
                forks.mean(fork -> fork.total("timeouts")),
                forks.mean(Fork::fairness),
                Cost.of(forks),
                net,
                forks.micros(Distribution.WAIT),
                forks.micros(Distribution.HANDOFF),
                forks.micros(Distribution.RETURN),
                forks.over(stub, Fork::score));
    }
}
