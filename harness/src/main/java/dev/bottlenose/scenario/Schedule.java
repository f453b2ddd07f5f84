package dev.bottlenose.scenario;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How long things take, and how often they happen.
 *
 * @param launches the number of launches; under {@code precision}, that of the pilot
 * @param precision the difference that the run is to be able to detect, 0.05 for 5%
 * @param warmup null to warm until warm
 * @param duration measured time for each cell in each launch
 * @param timeout of one request
 * @param starts how many warm starts of each app to time, and as many cold ones
 */
public record Schedule(
        int launches,
        @Nullable Double precision,
        Duration maxTime,
        @Nullable Duration warmup,
        Duration duration,
        Duration timeout,
        long seed,
        int starts,
        @Nullable Duration startLimit) {

    /** Two launches say too little of the spread to size a run from. */
    private static final int SMALLEST_PILOT = 3;

    static Duration warmup(Value value) {
        return Quantities.duration(value, "0", "2h");
    }

    static Schedule read(Settings settings) {
        Double precision =
                settings.find(Option.PRECISION).map(Quantities::share).orElse(null);
        int launches = Quantities.whole(settings.get(Option.LAUNCHES), 1, 1000);
        if (precision != null && launches < SMALLEST_PILOT) {
            throw settings.get(Option.PRECISION)
                    .error("the pilot needs at least " + SMALLEST_PILOT
                            + " launches. Leave out --quick or raise --launches.");
        }
        return new Schedule(
                launches,
                precision,
                Quantities.duration(settings.get(Option.MAX_TIME), "1s", "48h"),
                settings.find(Option.WARMUP).map(Schedule::warmup).orElse(null),
                Quantities.duration(settings.get(Option.DURATION), "500ms", "2h"),
                Quantities.duration(settings.get(Option.TIMEOUT), "10ms", "10m"),
                Quantities.whole(settings.get(Option.SEED), 0, Integer.MAX_VALUE),
                Quantities.whole(settings.get(Option.STARTS), 0, 1000),
                settings.find(Option.START_LIMIT)
                        .map(limit -> Quantities.duration(limit, "1ms", "30m"))
                        .orElse(null));
    }
}
