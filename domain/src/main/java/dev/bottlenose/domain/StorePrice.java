package dev.bottlenose.domain;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import org.hibernate.annotations.Immutable;

/** What one store asks for one fruit. */
@Entity
@Table(name = "store_fruit_prices")
@Immutable
@SuppressWarnings("NullAway.Init") // Hibernate sets the fields.
public class StorePrice {
    @Embeddable
    public record Key(
            @Column(name = "fruit_id") Long fruitId,
            @Column(name = "store_id") Long storeId) {}

    @EmbeddedId
    Key id;

    @ManyToOne(fetch = FetchType.LAZY, optional = false)
    @JoinColumn(name = "fruit_id", insertable = false, updatable = false)
    Fruit fruit;

    /** Lazy, so that it comes from the second-level cache and not from a join. */
    @ManyToOne(fetch = FetchType.LAZY, optional = false)
    @JoinColumn(name = "store_id", insertable = false, updatable = false)
    private Store store;

    private BigDecimal price;

    protected StorePrice() {}

    public FruitDto.Price toDto() {
        return new FruitDto.Price(store.toDto(), price);
    }
}
