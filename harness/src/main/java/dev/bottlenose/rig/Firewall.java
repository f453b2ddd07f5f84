package dev.bottlenose.rig;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An nftables rule set shaped like firewalld's: zones, reached from dispatch chains, with connection tracking letting
 * established traffic past the zones' own rules. No rule drops anything. Of every ten rules, two are dispatch rules
 * that each packet walks.
 */
public final class Firewall {
    private static final String TABLE = "inet bottlenose";

    /** The hooks, with one rule that is not counted: the short cut for established connections. */
    private static final String FRAME = String.join(
            ";",
            "add table " + TABLE,
            "add chain " + TABLE + " prerouting { type filter hook prerouting priority -140; }",
            "add chain " + TABLE + " output { type filter hook output priority 10; }",
            "add chain " + TABLE + " input { type filter hook input priority 10; }",
            "add rule " + TABLE + " input ct state established,related counter accept");

    private static final int RULES_PER_ZONE = 10;

    /** Without root, nft cannot enlarge its netlink buffer, and a larger batch does not fit. */
    private static final int BATCH = 100;

    private int loaded;

    /** Why firewall rules cannot be had here, and how to get them. */
    public static Optional<String> unavailable() {
        return PrivateNetwork.missing("nft", "nftables")
                .or(() -> PrivateNetwork.trial("nftables", "nf_tables nft_ct", "nft '" + FRAME + "'"));
    }

    /** Replaces our rules by that many; none removes the table, and connection tracking with it. */
    public void load(int rules) {
        if (rules == loaded) {
            return;
        }
        if (!PrivateNetwork.isInside()) {
            throw new IllegalStateException("Firewall rules are loaded only inside PrivateNetwork.enter.");
        }
        nft("add table " + TABLE + "; delete table " + TABLE);
        loaded = 0;
        if (rules > 0) {
            nft(FRAME);
            loaded = -1;
            List<String> all =
                    IntStream.range(0, rules).mapToObj(Firewall::rule).toList();
            Lists.partition(all, BATCH).forEach(batch -> nft(String.join(";", batch)));
            loaded = rules;
        }
    }

    private static String rule(int index) {
        int number = index / RULES_PER_ZONE;
        String zone = "zone" + number;
        String subnet = "10." + number / 256 + "." + number % 256 + ".0/24";
        String add = "add rule " + TABLE + " ";
        return switch (index % RULES_PER_ZONE) {
            case 0 -> "add chain " + TABLE + " " + zone + ";" + add + "prerouting iifname " + zone + " goto " + zone;
            case 1 -> add + "output ip daddr " + subnet + " goto " + zone;
            case 2 -> add + "input ip saddr " + subnet + " goto " + zone;
            default -> add + zone + " tcp dport " + (1024 + index) + " ct state new,untracked accept";
        };
    }

    private static void nft(String commands) {
        Programs.run("nft", commands).orFail("load the firewall rules");
    }
}
