package dev.bottlenose.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a run's evidence. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "entry")
public sealed interface Entry
        permits Window,
                Trial,
                Ceiling,
                Profile,
                ProfileDifference,
                PathOffer,
                Start,
                Artifact,
                Entry.Header,
                Entry.Setup,
                Entry.Warmed,
                Entry.UnequalResponses,
                Entry.HighestRate,
                Entry.Attached,
                Entry.Note,
                Entry.End {

    /** The first line. */
    record Header(
            int format,
            String scenario,
            String startedAt,
            String command,
            Map<String, String> settings,
            Machine machine,
            boolean sameWork)
            implements Entry {}

    /** The cells, and what they run on. A later one replaces an earlier, as when a pilot has set a quota. */
    record Setup(List<Conditions> cells, @Nullable String engine, Map<String, String> versions) implements Entry {}

    /** The end of a launch's automatic warm-up. */
    record Warmed(
            String app,
            @Nullable Integer poolSize,
            @Nullable Telemetry telemetry,
            int launch,
            boolean settled) implements Entry {
        public Contestant contestant() {
            return new Contestant(app, poolSize, requireNonNullElse(telemetry, Telemetry.OFF));
        }
    }

    /** Two apps answered the same request differently. The difference names places, never values. */
    record UnequalResponses(String workload, String app, String otherApp, String difference) implements Entry {}

    /** The end of a search for the highest rate that meets a latency objective; null if none did. */
    record HighestRate(int cell, String objective, @Nullable Double rate) implements Entry {}

    /** A file that another tool wrote, named relative to the run's folder. */
    record Attached(String title, String file) implements Entry {}

    record Note(String text) implements Entry {}

    /** The last line, unless the harness was killed. */
    record End(double seconds, @Nullable String failure) implements Entry {}
}
