package dev.bottlenose.doctor;

import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.sense.Census;
import tools.jackson.core.JacksonException;

/** The size of the firewall, whose hooks loopback packets pass too. */
final class FirewallCheck {
    private static final String TOPIC = "firewall";
    /** A hand-written firewall has tens of rules; firewalld generates hundreds. */
    private static final int MANY_RULES = 100;

    private static final String COUNT = "Count the rules with: sudo nft --handle list ruleset | grep -c handle";

    private FirewallCheck() {}

    static Finding rules(Host host) {
        if (!host.has("nft")) {
            return new Unknown(TOPIC, "nft is not installed, so the rules cannot be listed.");
        }
        long rules;
        try {
            Programs.Output listing = host.ruleset().get();
            if (!listing.ok()) {
                return new Unknown(
                        TOPIC,
                        (host.isRoot() ? "nft could not list the rules. " : "Only root may list the rules. ")
                                + manager(host)
                                + COUNT);
            }
            // nft's remarks about tables that iptables manages come before the listing.
            String json = listing.text().substring(Math.max(0, listing.text().indexOf('{')));
            rules = Json.MAPPER
                    .readTree(json)
                    .path("nftables")
                    .valueStream()
                    .filter(item -> item.has("rule"))
                    .count();
        } catch (RunFailedException | JacksonException e) {
            return new Unknown(TOPIC, "nft gave no readable list in time. " + COUNT);
        }
        String observation = "nftables has " + rules + " rules.";
        return rules < MANY_RULES
                ? new Fine(TOPIC, observation)
                : new Warning(
                        TOPIC,
                        observation,
                        "Packets to the app and the database pass through them, at the cost of the sender's CPU time.",
                        "Measure what that costs with --firewall-rules " + rules
                                + ", or benchmark on a machine without them.");
    }

    private static String manager(Host host) {
        boolean firewalld = Census.take(host.kernel()).processes().values().stream()
                .anyMatch(process -> process.name().equals("firewalld"));
        return firewalld ? "firewalld is running, and usually loads hundreds. " : "";
    }
}
