package dev.bottlenose.spring.database;

import dev.bottlenose.domain.Page;
import dev.bottlenose.domain.Refusal;
import dev.bottlenose.domain.Webhook;
import dev.bottlenose.domain.WebhookDto;
import dev.bottlenose.domain.WebhookInput;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
class WebhookService {
    private final WebhookRepository webhooks;

    WebhookService(WebhookRepository webhooks) {
        this.webhooks = webhooks;
    }

    @Transactional(propagation = Propagation.SUPPORTS, readOnly = true)
    List<WebhookDto> list(Page page) {
        return Webhook.toDtos(webhooks.newest(page.offset(), page.size()));
    }

    @Transactional(propagation = Propagation.SUPPORTS, readOnly = true)
    List<WebhookDto> all() {
        return Webhook.toDtos(webhooks.newestFirst());
    }

    @Transactional(propagation = Propagation.SUPPORTS, readOnly = true)
    WebhookDto get(long id) {
        return webhooks.findById(id)
                .orElseThrow(Refusal.NO_SUCH_WEBHOOK::exception)
                .toDto();
    }

    @Transactional
    WebhookDto create(WebhookInput input) {
        return webhooks.save(Webhook.of(input)).toDto();
    }

    @Transactional
    void delete(long id) {
        if (webhooks.remove(id) == 0) {
            throw Refusal.NO_SUCH_WEBHOOK.exception();
        }
    }
}
