package dev.bottlenose.quarkus.database;

import dev.bottlenose.domain.Fruit;
import dev.bottlenose.domain.FruitDto;
import dev.bottlenose.domain.FruitInput;
import dev.bottlenose.domain.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;

@ApplicationScoped
class FruitService {
    private final FruitRepository fruits;

    FruitService(FruitRepository fruits) {
        this.fruits = fruits;
    }

    @Transactional(TxType.SUPPORTS)
    List<FruitDto> list() {
        return Fruit.toDtos(fruits.listAll());
    }

    @Transactional(TxType.SUPPORTS)
    FruitDto get(String name) {
        return find(name).toDto();
    }

    @Transactional
    FruitDto create(FruitInput input) {
        Fruit fruit = Fruit.of(input);
        fruits.persist(fruit);
        return fruit.toDto();
    }

    @Transactional
    FruitDto replace(String name, FruitInput input) {
        Fruit fruit = find(name);
        fruit.replaceWith(input);
        // A conflict surfaces here, and not as a failed commit.
        fruits.flush();
        return fruit.toDto();
    }

    @Transactional
    void delete(String name) {
        if (fruits.deleteByName(name) == 0) {
            throw Refusal.NO_SUCH_FRUIT.exception();
        }
    }

    private Fruit find(String name) {
        return fruits.findByName(name).orElseThrow(Refusal.NO_SUCH_FRUIT::exception);
    }
}
