package dev.bottlenose.load;

import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Workload;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/** A workload that has been checked: its flows as {@link Step}s, and the draw among them. */
public final class Script {
    private final List<List<Step>> flows = new ArrayList<>();
    private final long[] cumulativeWeights;

    /** Throws {@link BadInputException} if the workload cannot be sent as HTTP. */
    public Script(Workload workload) {
        cumulativeWeights = new long[workload.flows().size()];
        long total = 0;
        for (Flow flow : workload.flows()) {
            if (flow.weight() < 0 || flow.steps().isEmpty()) {
                throw new BadInputException(workload.name() + ": a flow needs a request and a weight of 0 or more");
            }
            total += flow.weight();
            cumulativeWeights[flows.size()] = total;
            flows.add(steps(flow));
        }
        if (total == 0) {
            throw new BadInputException(workload.name() + ": there is no request with a weight above 0");
        }
    }

    public List<List<Step>> flows() {
        return flows;
    }

    /** The index of a flow, drawn in proportion to the weights. */
    public int pick(RandomGenerator random) {
        long draw = random.nextLong(cumulativeWeights[cumulativeWeights.length - 1]);
        int flow = 0;
        while (draw >= cumulativeWeights[flow]) {
            flow++;
        }
        return flow;
    }

    static List<Step> steps(Flow flow) {
        Set<String> known = new HashSet<>(Set.of(Step.UNIQUE));
        List<Step> steps = new ArrayList<>();
        for (Request request : flow.steps()) {
            steps.add(new Step(request, known));
            known.addAll(request.capture().keySet());
        }
        return steps;
    }
}
