package dev.bottlenose.spring.database;

import dev.bottlenose.domain.FruitDto;
import dev.bottlenose.domain.FruitInput;
import jakarta.validation.Valid;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/fruits", produces = MediaType.APPLICATION_JSON_VALUE)
class FruitController {
    private final FruitService fruits;

    FruitController(FruitService fruits) {
        this.fruits = fruits;
    }

    @GetMapping
    List<FruitDto> list() {
        return fruits.list();
    }

    @GetMapping("/{name}")
    FruitDto get(@PathVariable String name) {
        return fruits.get(name);
    }

    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    @ResponseStatus(HttpStatus.CREATED)
    FruitDto create(@Valid @RequestBody FruitInput input) {
        return fruits.create(input);
    }

    @PutMapping(path = "/{name}", consumes = MediaType.APPLICATION_JSON_VALUE)
    FruitDto replace(@PathVariable String name, @Valid @RequestBody FruitInput input) {
        return fruits.replace(name, input);
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String name) {
        fruits.delete(name);
    }
}
