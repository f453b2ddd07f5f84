package dev.bottlenose.quarkus.reactive;

import dev.bottlenose.domain.KeyCache;
import dev.bottlenose.domain.SystemInfo;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
public class ReactiveCacheResource {
    private final KeyCache cache = new KeyCache();

    @GET
    @Path("/cache/{key}")
    public Uni<KeyCache.Entry> get(@RestPath String key) {
        return Uni.createFrom().item(() -> cache.get(key));
    }

    @GET
    @Path("/system/info")
    public Uni<SystemInfo> info() {
        return Uni.createFrom().item(SystemInfo::now);
    }
}
