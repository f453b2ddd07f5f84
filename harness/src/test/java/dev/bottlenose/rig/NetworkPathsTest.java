package dev.bottlenose.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.scenario.Engine;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NetworkPathsTest {
    /** A kernel may lack the first two, and the last needs root. */
    private static final Set<String> OPTIONAL = Set.of("ipvlan", "ipip", "bpf-redirect");

    @Test
    void everyPathOfThisMachineCarriesTrafficAndLeavesNothingBehind() {
        Needs.that(PrivateNetwork.unavailable().isEmpty(), "a network namespace");
        List<PathOffer> offers = new Engines(Engine.EMBEDDED, null).paths();
        // A plus adds a delay.
        List<String> paths = Stream.concat(
                        offers.stream()
                                .filter(offer -> offer.unavailable() == null)
                                .map(PathOffer::name),
                        Stream.of("veth+"))
                .toList();
        String before = PathTour.state();
        Programs.Output tour = Programs.run(PathTour.command(paths), Duration.ofMinutes(3));
        assertThat(tour.status()).as(tour.text()).isZero();
        assertThat(tour.text().lines().filter(line -> line.contains(" before the ")))
                .hasSize(2 * paths.size());
        assertThat(PathTour.state()).isEqualTo(before);
        offers.stream()
                .filter(offer -> !OPTIONAL.contains(offer.name()))
                .forEach(offer -> Needs.that(offer.unavailable() == null, offer.name() + ": " + offer.unavailable()));
    }
}
