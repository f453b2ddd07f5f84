package dev.bottlenose.domain;

import com.fasterxml.jackson.annotation.JsonInclude;

@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record StoreDto(long id, String name, String currency, Address address) {
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Address(String address, String city, String country) {}
}
