package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.evidence.Role;

/** Remedies that more than one rule offers. */
final class Fixes {

    static final String FIREWALL =
            "Accept the database's packets before the other rules see them (sudo nft list ruleset shows the order), or run with --firewall-rules 0.";

    private Fixes() {}

    /** A forwarder that the harness did not start may stand before the database or before the app. */
    static String forwarder(Facts facts) {
        return facts.isForeign(Role.FORWARDER)
                ? "Take " + facts.name(Role.FORWARDER)
                        + " off the path: connect directly, or run the container behind it with --network=host."
                : hostNetwork(facts);
    }

    static String hostNetwork(Facts facts) {
        return "Run the " + (facts.isPathBeforeApp() ? "app" : "database") + " with --network=host.";
    }

    static String delay(Facts facts) {
        return facts.isPathBeforeApp()
                ? "Move the clients closer, or keep more requests in flight with more --connections."
                : "Move the database closer, make fewer round trips a request, or keep more in flight with a larger --pool-size.";
    }

    static String moreCpu(Facts facts, Role role) {
        if (facts.isForeign(role) && role != Role.FORWARDER) {
            return say(
                    "Give %s more CPUs of its own (taskset -acp CPUS %d), or a machine of its own.",
                    facts.name(role), facts.usage(role).orElseThrow().pid());
        }
        return switch (role) {
            case APP ->
                "This is the app's own capacity. --profile shows where its CPU time goes, and --cpus-app gives it more.";
            case DATABASE ->
                "Give PostgreSQL more CPUs of its own with --cpus-db, or scale the apps down with --quota app=0.5.";
            case FORWARDER -> forwarder(facts);
            case LOAD ->
                "Give the load driver more CPUs of its own with --cpus-load, or scale the apps down with --quota app=0.5.";
        };
    }
}
