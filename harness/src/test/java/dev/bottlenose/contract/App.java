package dev.bottlenose.contract;

import java.nio.file.Path;

/** The packaged apps. The reactor builds them before the harness, and none of their libraries is on our class path. */
enum App {
    QUARKUS(
            "quarkus-app/target/quarkus-app/quarkus-run.jar",
            "agroal_active_count",
            "agroal_awaiting_count",
            "agroal_max_size"),
    SPRING(
            "spring-app/target/spring-app/spring-app.jar",
            "hikaricp_connections_active",
            "hikaricp_connections_pending",
            "hikaricp_connections_max");

    final Path jar;
    final String activeMetric;
    final String waitingMetric;
    final String sizeMetric;

    App(String jar, String activeMetric, String waitingMetric, String sizeMetric) {
        this.jar = Path.of("..", jar);
        this.activeMetric = activeMetric;
        this.waitingMetric = waitingMetric;
        this.sizeMetric = sizeMetric;
    }
}
