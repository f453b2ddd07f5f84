package dev.bottlenose.spring;

import dev.bottlenose.domain.Fruit;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.data.autoconfigure.metrics.DataRepositoryMetricsAutoConfiguration;
import org.springframework.boot.micrometer.metrics.autoconfigure.jvm.JvmMetricsAutoConfiguration;
import org.springframework.boot.micrometer.metrics.autoconfigure.logging.logback.LogbackMetricsAutoConfiguration;
import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.boot.webmvc.autoconfigure.WebMvcObservationAutoConfiguration;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;

// These would still do their work on each request, log call or collection with their meters filtered out.
@SpringBootApplication(
        proxyBeanMethods = false,
        exclude = {
            WebMvcObservationAutoConfiguration.class,
            DataRepositoryMetricsAutoConfiguration.class,
            LogbackMetricsAutoConfiguration.class,
            JvmMetricsAutoConfiguration.class
        })
@EntityScan(basePackageClasses = Fruit.class)
// The service draws the boundaries; a repository's own default would wrap each read in BEGIN and COMMIT.
@EnableJpaRepositories(enableDefaultTransactions = false)
public class FruitApplication {
    public static void main(String[] args) {
        SpringApplication.run(FruitApplication.class, args);
    }
}
