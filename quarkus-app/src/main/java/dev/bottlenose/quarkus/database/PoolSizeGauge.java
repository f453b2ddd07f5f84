package dev.bottlenose.quarkus.database;

import io.agroal.api.AgroalDataSource;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;

/** Adds the pool's limit, which Agroal's own metrics leave out. */
class PoolSizeGauge {
    void register(@Observes StartupEvent event, MeterRegistry registry, AgroalDataSource pool) {
        Gauge.builder("agroal.max.size", pool.getConfiguration().connectionPoolConfiguration()::maxSize)
                .description("Most connections that the pool may hold.")
                .tag("datasource", "default")
                .register(registry);
    }
}
