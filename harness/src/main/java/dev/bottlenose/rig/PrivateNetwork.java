package dev.bottlenose.rig;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A network namespace of the harness's own, the only place where it makes links, routes and firewall rules. */
public final class PrivateNetwork {
    /** One end of the veth pair that a {@link #trial} begins with. */
    static final String TRIAL_DEVICE = "trial0";

    /** Put on the new namespace's loopback interface. Unlike a variable, it cannot be carried out of there. */
    private static final String MARK = "bottlenose-private-network";

    private PrivateNetwork() {}

    /** The command, run as the same user in a new namespace that has only a loopback interface. */
    public static Command enter(Command command) {
        String ip = Programs.find("ip")
                .orElseThrow(
                        () -> new UnavailableException(missing("ip", "iproute2").orElse("")))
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

    /** Why such a namespace cannot be had here, and how to get one. */
    public static Optional<String> unavailable() {
        return missing("ip", "iproute2").or(PrivateNetwork::refusal);
    }

    /**
     * Why a feature of the kernel cannot be used. Found by trying, in a namespace that then ends.
     *
     * @param modules those that provide it
     */
    static Optional<String> trial(String feature, String modules, String... lines) {
        return missing("ip", "iproute2").or(() -> {
            Programs.Output trial = Programs.run(enter(Namespace.script(
                    "ip link add " + TRIAL_DEVICE + " type veth peer name trial1", String.join("\n", lines))));
            return trial.ok()
                    ? Optional.empty()
                    : refusal()
                            .or(() -> Optional.of("The kernel refuses " + feature + " ("
                                    + trial.text().lines().findFirst().orElse("")
                                    + "). If it has the module, run: sudo modprobe -a " + modules));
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

    static Optional<String> missing(String program, String itsPackage) {
        return Programs.find(program).isPresent()
                ? Optional.empty()
                : Optional.of(program + " is not installed. Install the " + itsPackage + " package.");
    }
}
