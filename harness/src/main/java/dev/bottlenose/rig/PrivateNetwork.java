package dev.bottlenose.rig;

import dev.bottlenose.evidence.Route;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A network namespace of the harness's own, the only place where it loads firewall rules. */
public final class PrivateNetwork {
    /** Put on the new namespace's loopback interface. Unlike a variable, it cannot be carried out of there. */
    private static final String MARK = "bottlenose-private-network";

    private PrivateNetwork() {}

    public static boolean isNeededFor(Route route) {
        return route.firewallRules() > 0;
    }

    /** The command, run as the same user in a new namespace that has only a loopback interface. */
    public static Command enter(Command command) {
        String ip = Programs.find("ip")
                .orElseThrow(() -> new UnavailableException(missing("ip", "iproute2")))
                .toString();
        return command.under(List.of("sh", "-c", "\"$0\" link set lo up alias " + MARK + " && exec \"$@\"", ip))
                .under(
                        Account.isRoot()
                                ? unshare()
                                : Stream.concat(unshare().stream(), Stream.of("--keep-caps"))
                                        .toList());
    }

    /** Whether the kernel says that this process is in a namespace made by {@link #enter}. */
    public static boolean isInside() {
        return Programs.find("ip").isPresent()
                && Programs.run("ip", "link", "show", "lo").text().contains("alias " + MARK);
    }

    /** Why firewall rules cannot be had here, and how to get them. Found by trying, in a namespace that then ends. */
    public static Optional<String> unavailable() {
        if (Programs.find("ip").isEmpty()) {
            return Optional.of(missing("ip", "iproute2"));
        }
        Optional<Path> nft = Programs.find("nft");
        if (nft.isEmpty()) {
            return Optional.of(missing("nft", "nftables"));
        }
        return refusal().or(() -> {
            Programs.Output trial =
                    Programs.run(enter(Command.of("nft", nft.get().toString(), Firewall.FRAME)));
            return trial.ok()
                    ? Optional.empty()
                    : Optional.of("nftables does not work in a new namespace (" + trial.text()
                            + "). Run: sudo modprobe -a nf_tables nft_ct");
        });
    }

    /** Why this user may not make a network namespace. */
    static Optional<String> refusal() {
        Programs.Output trial = Programs.run(Command.of("unshare", "true").under(unshare()));
        return trial.ok()
                ? Optional.empty()
                : Optional.of("This user may not make a network namespace (" + trial.text() + "). Allow it with sysctl:"
                        + " user.max_user_namespaces above 0, and on Ubuntu"
                        + " kernel.apparmor_restrict_unprivileged_userns=0.");
    }

    /** Runs what follows in a new network namespace, under the same pid and user id. */
    static List<String> unshare() {
        return Account.isRoot() ? List.of("unshare", "--net") : List.of("unshare", "--net", "--map-current-user");
    }

    private static String missing(String program, String itsPackage) {
        return "Firewall rules need " + program + ". Install the " + itsPackage + " package.";
    }
}
