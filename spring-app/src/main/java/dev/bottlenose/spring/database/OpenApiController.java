package dev.bottlenose.spring.database;

import dev.bottlenose.domain.OpenApi;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OpenApiController {
    @GetMapping(path = "/openapi", produces = MediaType.APPLICATION_JSON_VALUE)
    byte[] get() {
        return OpenApi.json();
    }
}
