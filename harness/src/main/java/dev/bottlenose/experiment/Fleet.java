package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.scenario.App;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One launch of every app, all running side by side and taking windows in turn. It carries them across changes of route. */
final class Fleet implements AutoCloseable {
    private static final Duration SETTLING_WINDOW = Duration.ofMillis(500);

    /** An app that has not reconnected after this many settling windows is taken never to. */
    private static final int MOST_SETTLING_WINDOWS = 12;

    private final Bench bench;
    private final int number;
    private final List<Contestant> contestants;
    private final Map<Contestant, Launch> launches = new HashMap<>();
    private final Map<Contestant, Integer> settledAtRouteChange = new HashMap<>();
    private final Set<Contestant> failsAnyway = new HashSet<>();
    private final Set<Contestant> neverReconnects = new HashSet<>();

    Fleet(Bench bench, int number) {
        this.bench = bench;
        this.number = number;
        contestants = bench.contestants();
    }

    void start() {
        contestants.forEach(this::spawn);
        launches.values().forEach(Launch::awaitReady);
    }

    private Launch spawn(Contestant contestant) {
        App app = bench.app(contestant);
        Launch launch = new Launch(app, contestant, bench, false);
        if (app.url() != null) {
            bench.note(
                    app.name()
                            + " was running already and was neither pinned nor restarted, so its interval leaves out how launches differ.");
        }
        launches.put(contestant, launch);
        settledAtRouteChange.put(contestant, bench.stage().routeChanges());
        return launch;
    }

    int number() {
        return number;
    }

    List<Contestant> contestants() {
        return contestants;
    }

    /** Runs a window and adds it to the evidence. */
    Window record(Purpose purpose, Conditions conditions, int round, Duration length) {
        Window window = run(purpose, conditions, round, length);
        bench.journal().add(window);
        return window;
    }

    /** Runs a window for the caller to keep. */
    Window run(Purpose purpose, Conditions conditions, int round, Duration length) {
        Window window = bench.meter().window(on(conditions), purpose, conditions, number, round, length);
        if (window.traffic().errorCount() > 0) {
            failsAnyway.add(Contestant.of(conditions));
        }
        bench.timeline()
                .detail(String.format(
                        Locale.ROOT,
                        "%s, %s, %s: %,.0f req/s",
                        conditions.app(),
                        conditions.workload(),
                        conditions.route().network(),
                        window.traffic().throughput()));
        return window;
    }

    /** The app of these conditions, connected over their route and ready for a window. */
    Launch on(Conditions conditions) {
        bench.stage().take(conditions.route());
        Contestant contestant = Contestant.of(conditions);
        Launch launch = requireNonNull(launches.get(contestant));
        int changes = bench.stage().routeChanges();
        boolean moved = !Objects.equals(settledAtRouteChange.put(contestant, changes), changes)
                && launch.database().isPresent();
        if (moved && (neverReconnects.contains(contestant) || !settles(launch, conditions))) {
            neverReconnects.add(contestant);
            bench.note(
                    contestant.app()
                            + " does not reconnect to a restarted database, so it was started and warmed anew for each change of route.");
            launch.close();
            launch = spawn(contestant);
            launch.awaitReady();
            new Warming(bench, this).warmAgain(contestant);
        }
        return launch;
    }

    /**
     * The server was restarted, so every connection is new. Pools find that out by failing, and then refill: the app has
     * settled after two clean windows, the first of which may still have been opening connections.
     */
    private boolean settles(Launch launch, Conditions conditions) {
        int clean = 0;
        for (int tries = 0;
                clean < 2
                        && tries < MOST_SETTLING_WINDOWS
                        && launch.own().filter(ProcessHandle::isAlive).isPresent();
                tries++) {
            Window window = bench.meter()
                    .window(
                            launch,
                            Purpose.SETTLE,
                            conditions.withLoad(conditions.connections(), null),
                            number,
                            0,
                            SETTLING_WINDOW);
            bench.journal().add(window);
            Traffic traffic = window.traffic();
            if (traffic.successes() == 0 && traffic.errors().getOrDefault(ErrorKind.TIMEOUT, 0L) > 0) {
                return false;
            }
            boolean asBefore = failsAnyway.contains(Contestant.of(conditions))
                    && tries >= MOST_SETTLING_WINDOWS / 2
                    && traffic.successes() > 0;
            clean = traffic.errorCount() == 0 || asBefore ? clean + 1 : 0;
        }
        return clean == 2;
    }

    @Override
    public void close() {
        launches.values().forEach(Launch::close);
        bench.stage().disconnect();
    }
}
