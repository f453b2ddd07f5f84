package dev.bottlenose.domain;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.OneToMany;
import jakarta.persistence.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "fruits")
@SuppressWarnings("NullAway.Init") // Hibernate sets the fields.
public class Fruit {
    /** The column's default draws from the sequence, so a create is always one statement. */
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private Long id;

    private String name;
    private @Nullable String description;

    /** The foreign key deletes these with their fruit. */
    @OneToMany(mappedBy = "fruit")
    private List<StorePrice> storePrices = new ArrayList<>();

    protected Fruit() {}

    public static Fruit of(FruitInput input) {
        var fruit = new Fruit();
        fruit.replaceWith(input);
        return fruit;
    }

    public void replaceWith(FruitInput input) {
        name = input.name();
        description = input.description();
    }

    public FruitDto toDto() {
        List<FruitDto.Price> prices = storePrices.stream()
                .map(StorePrice::toDto)
                .sorted(Comparator.comparingLong(price -> price.store().id()))
                .toList();
        return new FruitDto(id, name, description, prices);
    }

    /** Sorts here and not in SQL, because the database's CPU is the scarcer one on a small machine. */
    public static List<FruitDto> toDtos(List<Fruit> fruits) {
        return fruits.stream()
                .map(Fruit::toDto)
                .sorted(Comparator.comparingLong(FruitDto::id))
                .toList();
    }
}
