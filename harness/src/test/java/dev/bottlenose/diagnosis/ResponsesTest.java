package dev.bottlenose.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResponsesTest {
    private final Responses responses = new Responses(List.of("host"));

    @Test
    void idsTimesOrderOfKeysAndDeclaredFieldsDoNotCount() {
        assertThat(responses.difference("""
                        {"id": 1, "storeId": 4, "price": 1.50, "host": "a", "seen": "2026-01-01T10:00:00Z"}""", """
                        {"seen": "2027-02-02T11:11:11.5Z", "host": "b", "price": 1.5, "storeId": 5, "id": 2}""")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"name": "secret"}] | [{"name": "other"}] | /0/name differs
            {"a": [1, 2]}        | {"a": [1]}          | /a has 2 items in one and 1 in the other
            {"paid": true}       | {}                  | /paid is missing from one
            plain words          | other words!        | the bodies, of 11 and 12 characters, differ
            """)
    void aDifferenceIsPlacedWithoutItsValue(String one, String other, String difference) {
        assertThat(responses.difference(one, other)).contains(difference);
    }
}
