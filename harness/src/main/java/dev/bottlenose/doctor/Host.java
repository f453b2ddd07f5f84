package dev.bottlenose.doctor;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.rig.Topology;
import dev.bottlenose.sense.Kernel;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * All that the checks may look at, so that tests can give them a recorded machine.
 *
 * @param installed whether a program of that name can be found
 * @param ruleset lists the firewall with {@code nft --json}
 * @param pause lets about the given time pass, and says how much did
 */
record Host(
        Kernel kernel,
        Map<String, String> env,
        Predicate<String> installed,
        Supplier<Programs.Output> ruleset,
        Function<Duration, Duration> pause) {
    /** Leaves room for the other checks within three seconds. */
    private static final Duration NFT_PATIENCE = Duration.ofSeconds(1);

    static Host live() {
        return new Host(
                Kernel.live(),
                System.getenv(),
                name -> Programs.find(name).isPresent(),
                () -> Programs.run(Command.of("nft", "nft", "--json", "--terse", "list", "ruleset"), NFT_PATIENCE),
                Host::sleep);
    }

    private static Duration sleep(Duration time) {
        long start = System.nanoTime();
        Uninterruptibles.sleepUninterruptibly(time);
        return Duration.ofNanos(System.nanoTime() - start);
    }

    boolean has(String program) {
        return installed.test(program);
    }

    Topology topology() {
        return Topology.read(kernel.root());
    }

    boolean isRoot() {
        return kernel.number("/proc/self/status", "Uid").equals(Optional.of(0L));
    }
}
