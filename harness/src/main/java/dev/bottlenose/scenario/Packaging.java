package dev.bottlenose.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether apps run in containers, and under which limits.
 *
 * @param containers whether an app that is a command is put into an image first
 * @param base the image to build on; null for none
 */
public record Packaging(
        boolean containers,
        @Nullable String base,
        @Nullable Double cpus,
        @Nullable Long memoryBytes) {
    static Packaging read(Settings settings) {
        Map<String, Value> limits = new HashMap<>();
        for (Value limit : settings.list(Option.LIMITS, value -> value)) {
            Map.Entry<Value, Value> pair = Quantities.pair(limit, "cpus=1,memory=768m");
            limits.put(Names.choose(pair.getKey(), "limit", List.of("cpus", "memory")), pair.getValue());
        }
        String base = settings.find(Option.BASE_IMAGE).map(Packaging::imageName).orElse(null);
        return new Packaging(
                settings.isOn(Option.CONTAINERS) || base != null,
                base,
                Optional.ofNullable(limits.get("cpus"))
                        .map(cpus -> Quantities.number(cpus, 0.01, 1024))
                        .orElse(null),
                Optional.ofNullable(limits.get("memory")).map(Quantities::bytes).orElse(null));
    }

    static String imageName(Value image) {
        if (!image.text().matches("\\w[\\w./:@-]*")) {
            throw image.error("expected an image's name, such as localhost/shop:1.2.");
        }
        return image.text();
    }

    public boolean hasLimits() {
        return cpus != null || memoryBytes != null;
    }
}
