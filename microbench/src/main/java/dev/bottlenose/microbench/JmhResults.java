package dev.bottlenose.microbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.WorkloadParams;

/** Joins single forks into the JSON that JMH writes when it runs a point's forks itself. */
final class JmhResults {
    private final Map<Point, List<BenchmarkResult>> forks = new LinkedHashMap<>();

    void add(Point point, RunResult result) {
        forks.computeIfAbsent(point, _ -> new ArrayList<>()).addAll(result.getBenchmarkResults());
    }

    void write(Path file) {
        List<RunResult> results = forks.values().stream()
                .map(all -> new RunResult(withForks(all.getFirst().getParams(), all.size()), all))
                .toList();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString()).writeOut(results);
    }

    private static BenchmarkParams withForks(BenchmarkParams one, int forks) {
        WorkloadParams workload = new WorkloadParams();
        one.getParamsKeys().forEach(key -> workload.put(key, one.getParam(key), 0));
        return new BenchmarkParams(
                one.getBenchmark(),
                one.generatedBenchmark(),
                one.shouldSynchIterations(),
                one.getThreads(),
                one.getThreadGroups(),
                one.getThreadGroupLabels(),
                forks,
                one.getWarmupForks(),
                one.getWarmup(),
                one.getMeasurement(),
                one.getMode(),
                workload,
                one.getTimeUnit(),
                one.getOpsPerInvocation(),
                one.getJvm(),
                one.getJvmArgs(),
                one.getJdkVersion(),
                one.getVmName(),
                one.getVmVersion(),
                one.getJmhVersion(),
                one.getTimeout());
    }
}
