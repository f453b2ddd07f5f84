package dev.bottlenose.spring.blocking;

import dev.bottlenose.domain.KeyCache;
import dev.bottlenose.domain.SystemInfo;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api", produces = MediaType.APPLICATION_JSON_VALUE)
class CacheController {
    private final KeyCache cache = new KeyCache();

    @GetMapping("/cache/{key}")
    KeyCache.Entry get(@PathVariable String key) {
        return cache.get(key);
    }

    @GetMapping("/system/info")
    SystemInfo info() {
        return SystemInfo.now();
    }
}
