package dev.bottlenose.spring.telemetry;

import dev.bottlenose.domain.Meters;
import io.micrometer.core.instrument.config.MeterFilter;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class Export {
    @Bean
    MeterFilter sharedMeters() {
        return MeterFilter.denyUnless(meter -> Meters.isKept(meter.getName()));
    }
}
