package dev.bottlenose.quarkus.database;

import dev.bottlenose.domain.Page;
import dev.bottlenose.domain.Refusal;
import dev.bottlenose.domain.Webhook;
import dev.bottlenose.domain.WebhookDto;
import dev.bottlenose.domain.WebhookInput;
import io.smallrye.common.annotation.Blocking;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/webhooks")
@Produces(MediaType.APPLICATION_JSON)
@Blocking
public class WebhookResource {
    private final WebhookService webhooks;

    WebhookResource(WebhookService webhooks) {
        this.webhooks = webhooks;
    }

    @GET
    public List<WebhookDto> list(@RestQuery @Nullable String page, @RestQuery @Nullable String size) {
        return webhooks.list(Page.of(page, size));
    }

    @GET
    @Path("/all")
    public List<WebhookDto> all() {
        return webhooks.all();
    }

    @GET
    @Path("/{id}")
    public WebhookDto get(@RestPath String id) {
        return webhooks.get(Webhook.id(id));
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    public WebhookDto create(@NotNull(message = Refusal.BODY_REQUIRED) @Valid WebhookInput input) {
        return webhooks.create(input);
    }

    @DELETE
    @Path("/{id}")
    public void delete(@RestPath String id) {
        webhooks.delete(Webhook.id(id));
    }
}
