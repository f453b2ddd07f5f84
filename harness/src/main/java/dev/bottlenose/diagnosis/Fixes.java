package dev.bottlenose.diagnosis;

import dev.bottlenose.evidence.Role;

/** Remedies that more than one rule offers. */
final class Fixes {
    static final String FORWARDER = "Run the database with --network=host.";
    static final String FIREWALL =
            "Accept the database's packets before the other rules see them (sudo nft list ruleset shows the order), or run with --firewall-rules 0.";
    static final String DELAY =
            "Move the database closer, make fewer round trips a request, or keep more in flight with a larger --pool-size.";

    private Fixes() {}

    static String moreCpu(Role role) {
        return switch (role) {
            case APP ->
                "This is the app's own capacity. --profile shows where its CPU time goes, and --cpus-app gives it more.";
            case DATABASE ->
                "Give PostgreSQL more CPUs of its own with --cpus-db, or scale the apps down with --quota app=0.5.";
            case FORWARDER -> FORWARDER;
            case LOAD ->
                "Give the load driver more CPUs of its own with --cpus-load, or scale the apps down with --quota app=0.5.";
        };
    }
}
