package dev.bottlenose.sense;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Readings.Pool;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PoolMetricsTest {
    private static Optional<Pool> pool(String... pagesASecondApart) {
        return PoolMetrics.busiest(IntStream.range(0, pagesASecondApart.length)
                .mapToObj(second -> new Gauge.Sample<>(second * 1_000_000_000L, pagesASecondApart[second]))
                .toList());
    }

    @Test
    void takesTheFullestOfSeveralHikariPools() {
        assertThat(pool("""
                # TYPE hikaricp_connections_active gauge
                hikaricp_connections_active{pool="main pool"} 10.0
                hikaricp_connections_pending{pool="main pool"} 9.0E1
                hikaricp_connections_max{pool="main pool"} 10.0
                hikaricp_connections_active{pool="reports"} 12.0
                hikaricp_connections_pending{pool="reports"} 0.0
                hikaricp_connections_max{pool="reports"} 50.0
                """)).contains(new Pool(10, 10, 90));
    }

    @Test
    void knowsAgroalsLimitOnlyWhileThreadsWait() {
        String page =
                "agroal_active_count{datasource=\"default\"} 5.0\nagroal_max_used_count{datasource=\"default\"} 5.0\n"
                        + "agroal_awaiting_count{datasource=\"default\"} ";

        assertThat(pool(page + "0.0", page + "8.0")).contains(new Pool(5, 5, 4));
        assertThat(pool(page + "0.0")).contains(new Pool(null, 5, 0));
    }

    @Test
    void derivesGosWaitersFromItsWaitingTime() {
        String page = "go_sql_in_use_connections 4\ngo_sql_max_open_connections 4\ngo_sql_wait_duration_seconds_total ";

        assertThat(pool(page + "10", page + "16.5")).contains(new Pool(4, 4, 6.5));
    }

    @Test
    void aPageWithoutAPoolGivesNone() {
        assertThat(pool("<html>", "hikaricp_connections_active NaN")).isEmpty();
    }
}
