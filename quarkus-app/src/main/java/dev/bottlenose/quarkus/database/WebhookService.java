package dev.bottlenose.quarkus.database;

import dev.bottlenose.domain.Page;
import dev.bottlenose.domain.Refusal;
import dev.bottlenose.domain.Webhook;
import dev.bottlenose.domain.WebhookDto;
import dev.bottlenose.domain.WebhookInput;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;

@ApplicationScoped
class WebhookService {
    private final WebhookRepository webhooks;

    WebhookService(WebhookRepository webhooks) {
        this.webhooks = webhooks;
    }

    @Transactional(TxType.SUPPORTS)
    List<WebhookDto> list(Page page) {
        return Webhook.toDtos(webhooks.newest(page.offset(), page.size()));
    }

    @Transactional(TxType.SUPPORTS)
    List<WebhookDto> all() {
        return Webhook.toDtos(webhooks.newestFirst());
    }

    @Transactional(TxType.SUPPORTS)
    WebhookDto get(long id) {
        return webhooks.findByIdOptional(id)
                .orElseThrow(Refusal.NO_SUCH_WEBHOOK::exception)
                .toDto();
    }

    @Transactional
    WebhookDto create(WebhookInput input) {
        Webhook webhook = Webhook.of(input);
        webhooks.persist(webhook);
        return webhook.toDto();
    }

    @Transactional
    void delete(long id) {
        if (webhooks.remove(id) == 0) {
            throw Refusal.NO_SUCH_WEBHOOK.exception();
        }
    }
}
