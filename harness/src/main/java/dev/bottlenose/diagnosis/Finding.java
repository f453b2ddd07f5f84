package dev.bottlenose.diagnosis;

import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a rule found, before any experiment has had its say. */
record Finding(Component component, @Nullable Resource resource, String summary, List<String> evidence, String fix) {

    static Finding unknown(String summary, List<String> evidence, String whatWouldDecide) {
        return new Finding(Component.UNKNOWN, null, summary, evidence, whatWouldDecide);
    }

    Finding with(List<String> moreEvidence) {
        return new Finding(
                component,
                resource,
                summary,
                Stream.concat(moreEvidence.stream(), evidence.stream()).toList(),
                fix);
    }

    boolean blamesThePath() {
        return component == Component.FORWARDER || component == Component.NETWORK;
    }
}
