package dev.bottlenose.spring.database;

import dev.bottlenose.domain.Fruit;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;

interface FruitRepository extends JpaRepository<Fruit, Long> {
    /** The inherited method builds a criteria query, which Hibernate translates again on every call. */
    @Override
    @Query("select f from Fruit f")
    List<Fruit> findAll();

    Optional<Fruit> findByName(String name);

    /** A derived delete would load the fruit first. */
    @Modifying
    @Query("delete from Fruit f where f.name = :name")
    int deleteByName(String name);
}
