package dev.bottlenose.domain;

import jakarta.persistence.Cacheable;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.Cache;
import org.hibernate.annotations.CacheConcurrencyStrategy;
import org.hibernate.annotations.Immutable;

/** Reference data, and the only entity in the second-level cache. */
@Entity
@Table(name = "stores")
@Immutable
@Cacheable
@Cache(usage = CacheConcurrencyStrategy.READ_ONLY, region = "stores")
@SuppressWarnings("NullAway.Init") // Hibernate sets the fields.
public class Store {
    @Id
    private Long id;

    private String name;
    private String currency;
    private String address;
    private String city;
    private String country;

    protected Store() {}

    public StoreDto toDto() {
        return new StoreDto(id, name, currency, new StoreDto.Address(address, city, country));
    }
}
