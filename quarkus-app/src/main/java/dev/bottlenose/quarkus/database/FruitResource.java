package dev.bottlenose.quarkus.database;

import dev.bottlenose.domain.FruitDto;
import dev.bottlenose.domain.FruitInput;
import dev.bottlenose.domain.Refusal;
import io.smallrye.common.annotation.Blocking;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path("/fruits")
@Produces(MediaType.APPLICATION_JSON)
@Blocking
public class FruitResource {
    private final FruitService fruits;

    FruitResource(FruitService fruits) {
        this.fruits = fruits;
    }

    @GET
    public List<FruitDto> list() {
        return fruits.list();
    }

    @GET
    @Path("/{name}")
    public FruitDto get(@RestPath String name) {
        return fruits.get(name);
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    public FruitDto create(@NotNull(message = Refusal.BODY_REQUIRED) @Valid FruitInput input) {
        return fruits.create(input);
    }

    @PUT
    @Path("/{name}")
    @Consumes(MediaType.APPLICATION_JSON)
    public FruitDto replace(@RestPath String name, @NotNull(message = Refusal.BODY_REQUIRED) @Valid FruitInput input) {
        return fruits.replace(name, input);
    }

    @DELETE
    @Path("/{name}")
    public void delete(@RestPath String name) {
        fruits.delete(name);
    }
}
