package dev.bottlenose.scenario;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The checked keys of one mapping. */
record Fields(Value owner, Map<String, Value> values) {

    Optional<Value> optional(String key) {
        return Optional.ofNullable(values.get(key));
    }

    Value required(String key) {
        return optional(key).orElseThrow(() -> owner.error("\"" + key + "\" is missing."));
    }

    Map<String, String> texts(String key) {
        return optional(key).map(Value::textEntries).orElse(Map.of());
    }

    /** These fields, over the given defaults. */
    Fields over(Fields defaults) {
        Map<String, Value> merged = new LinkedHashMap<>(defaults.values);
        merged.putAll(values);
        return new Fields(owner, merged);
    }
}
