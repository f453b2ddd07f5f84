package dev.bottlenose.quarkus.database;

import dev.bottlenose.domain.Webhook;
import io.quarkus.hibernate.orm.panache.PanacheRepository;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;

@ApplicationScoped
class WebhookRepository implements PanacheRepository<Webhook> {
    private static final String NEWEST_FIRST = "order by id desc";

    List<Webhook> newest(int offset, int size) {
        return find(NEWEST_FIRST).range(offset, offset + size - 1).list();
    }

    List<Webhook> newestFirst() {
        return list(NEWEST_FIRST);
    }

    /** The inherited deleteById would load the webhook first. */
    long remove(long id) {
        return delete("id", id);
    }
}
