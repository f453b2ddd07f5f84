package dev.bottlenose.quarkus.database;

import dev.bottlenose.domain.Fruit;
import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Optional;

@ApplicationScoped
class FruitRepository implements PanacheRepository<Fruit> {
    Optional<Fruit> findByName(String name) {
        return find("name", name).singleResultOptional();
    }

    long deleteByName(String name) {
        return delete("name", name);
    }
}
