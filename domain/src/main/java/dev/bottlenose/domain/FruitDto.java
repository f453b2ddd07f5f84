package dev.bottlenose.domain;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fruit as the API returns it, with its prices in the order of the stores' ids. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record FruitDto(long id, String name, @Nullable String description, List<Price> storePrices) {
    public record Price(StoreDto store, BigDecimal price) {}
}
