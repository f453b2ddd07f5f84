package dev.bottlenose.spring.database;

import dev.bottlenose.domain.Webhook;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;

interface WebhookRepository extends JpaRepository<Webhook, Long> {
    @Query("select w from Webhook w order by w.id desc limit :size offset :offset")
    List<Webhook> newest(int offset, int size);

    @Query("select w from Webhook w order by w.id desc")
    List<Webhook> newestFirst();

    /** The inherited deleteById would load the webhook first. */
    @Modifying
    @Query("delete from Webhook w where w.id = :id")
    int remove(long id);
}
