package dev.bottlenose.quarkus;

import dev.bottlenose.domain.KeyCache;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/cache")
@Produces(MediaType.APPLICATION_JSON)
public class CacheResource {
    private final KeyCache cache = new KeyCache();

    @GET
    @Path("/{key}")
    public KeyCache.Entry get(@RestPath String key) {
        return cache.get(key);
    }
}
