package dev.bottlenose.quarkus.blocking;

import dev.bottlenose.domain.KeyCache;
import dev.bottlenose.domain.SystemInfo;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
@Blocking
public class CacheResource {
    private final KeyCache cache = new KeyCache();

    @GET
    @Path("/cache/{key}")
    public KeyCache.Entry get(@RestPath String key) {
        return cache.get(key);
    }

    @GET
    @Path("/system/info")
    public SystemInfo info() {
        return SystemInfo.now();
    }
}
