package dev.bottlenose.quarkus.telemetry;

import dev.bottlenose.domain.Meters;
import io.micrometer.core.instrument.Clock;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.registry.otlp.OtlpConfig;
import io.micrometer.registry.otlp.OtlpMeterRegistry;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;

/** Sends the shared meters over OTLP, through the same registry as Spring Boot does. */
class Export {
    @Produces
    @Singleton
    MeterFilter sharedMeters() {
        return MeterFilter.denyUnless(meter -> Meters.isKept(meter.getName()));
    }

    @Produces
    @Singleton
    OtlpMeterRegistry registry(Config config) {
        OtlpConfig settings =
                key -> config.getOptionalValue("export." + key, String.class).orElse(null);
        return new OtlpMeterRegistry(settings, Clock.SYSTEM);
    }
}
