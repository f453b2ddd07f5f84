package dev.bottlenose.contract;

/** The two frameworks, with the names of their pools' metrics. */
enum App {
    QUARKUS("agroal_active_count", "agroal_awaiting_count", "agroal_max_size"),
    SPRING("hikaricp_connections_active", "hikaricp_connections_pending", "hikaricp_connections_max");

    final String activeMetric;
    final String waitingMetric;
    final String sizeMetric;

    App(String activeMetric, String waitingMetric, String sizeMetric) {
        this.activeMetric = activeMetric;
        this.waitingMetric = waitingMetric;
        this.sizeMetric = sizeMetric;
    }
}
