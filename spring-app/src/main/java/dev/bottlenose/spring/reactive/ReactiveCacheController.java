package dev.bottlenose.spring.reactive;

import dev.bottlenose.domain.KeyCache;
import dev.bottlenose.domain.SystemInfo;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping(path = "/api", produces = MediaType.APPLICATION_JSON_VALUE)
class ReactiveCacheController {
    private final KeyCache cache = new KeyCache();

    @GetMapping("/cache/{key}")
    Mono<KeyCache.Entry> get(@PathVariable String key) {
        return Mono.fromSupplier(() -> cache.get(key));
    }

    @GetMapping("/system/info")
    Mono<SystemInfo> info() {
        return Mono.fromSupplier(SystemInfo::now);
    }
}
