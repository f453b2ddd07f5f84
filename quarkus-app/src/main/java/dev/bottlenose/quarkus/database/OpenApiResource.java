package dev.bottlenose.quarkus.database;

import dev.bottlenose.domain.OpenApi;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("/openapi")
@Blocking
public class OpenApiResource {
    @GET
    @Produces(MediaType.APPLICATION_JSON)
    public byte[] get() {
        return OpenApi.json();
    }
}
