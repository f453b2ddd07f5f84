package dev.bottlenose.spring.database;

import dev.bottlenose.domain.Fruit;
import dev.bottlenose.domain.FruitDto;
import dev.bottlenose.domain.FruitInput;
import dev.bottlenose.domain.Refusal;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
class FruitService {
    private final FruitRepository fruits;

    FruitService(FruitRepository fruits) {
        this.fruits = fruits;
    }

    @Transactional(propagation = Propagation.SUPPORTS, readOnly = true)
    List<FruitDto> list() {
        return Fruit.toDtos(fruits.findAll());
    }

    @Transactional(propagation = Propagation.SUPPORTS, readOnly = true)
    FruitDto get(String name) {
        return find(name).toDto();
    }

    @Transactional
    FruitDto create(FruitInput input) {
        return fruits.save(Fruit.of(input)).toDto();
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
