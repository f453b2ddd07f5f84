package dev.bottlenose.domain;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** One call that a sender made. */
@Entity
@Table(name = "webhooks")
@Immutable
@SuppressWarnings("NullAway.Init") // Hibernate sets the fields.
public class Webhook {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private Long id;

    private String source;

    @Column(name = "event_type")
    private String eventType;

    private @Nullable String payload;

    @Column(name = "received_at")
    private Instant receivedAt;

    @Column(name = "processing_mode")
    private String processingMode;

    protected Webhook() {}

    public static Webhook of(WebhookInput input) {
        var webhook = new Webhook();
        webhook.source = input.source();
        webhook.eventType = input.eventType();
        webhook.payload = input.payload();
        // PostgreSQL keeps no more.
        webhook.receivedAt = Instant.now().truncatedTo(ChronoUnit.MICROS);
        webhook.processingMode = SystemInfo.currentRuntime();
        return webhook;
    }

    /** The id in a path. Text that is no id names no webhook. */
    public static long id(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException _) {
            throw Refusal.NO_SUCH_WEBHOOK.exception();
        }
    }

    public WebhookDto toDto() {
        return new WebhookDto(id, source, eventType, payload, receivedAt.toString(), processingMode);
    }

    public static List<WebhookDto> toDtos(List<Webhook> webhooks) {
        return webhooks.stream().map(Webhook::toDto).toList();
    }
}
