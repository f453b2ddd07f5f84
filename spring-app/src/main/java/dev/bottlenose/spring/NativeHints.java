package dev.bottlenose.spring;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.aot.hint.MemberCategory;
import org.springframework.aot.hint.RuntimeHints;
import org.springframework.aot.hint.RuntimeHintsRegistrar;

/** What a native image must keep because it is found by name. A class that a variant lacks is passed over. */
class NativeHints implements RuntimeHintsRegistrar {
    private static final String CAFFEINE = "com.github.benmanes.caffeine.";

    @Override
    public void registerHints(RuntimeHints hints, @Nullable ClassLoader loader) {
        hints.resources()
                .registerPattern("application.conf")
                .registerPattern("reference.conf")
                .registerPattern("dev/bottlenose/domain/openapi.json");
        // Caffeine has a generated class for each set of features; these are for a bounded size.
        Stream.of(
                        CAFFEINE + "cache.SSMS",
                        CAFFEINE + "cache.PSMS",
                        CAFFEINE + "jcache.spi.CaffeineCachingProvider",
                        CAFFEINE + "jcache.copy.JavaSerializationCopier",
                        "org.hibernate.cache.jcache.internal.JCacheRegionFactory")
                .forEach(name -> hints.reflection()
                        .registerTypeIfPresent(
                                loader,
                                name,
                                MemberCategory.INVOKE_DECLARED_CONSTRUCTORS,
                                MemberCategory.ACCESS_DECLARED_FIELDS));
        // Hibernate makes an array of ids to load a batch.
        hints.reflection().registerType(Long[].class);
    }
}
