package dev.bottlenose.spring.database;

import dev.bottlenose.domain.Fruit;
import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;

@Configuration(proxyBeanMethods = false)
@EntityScan(basePackageClasses = Fruit.class)
// The service draws the boundaries; a repository's own default would wrap each read in BEGIN and COMMIT.
@EnableJpaRepositories(enableDefaultTransactions = false)
class Persistence {}
