package dev.bottlenose.load;

import static dev.bottlenose.load.Loads.CREATE_AND_DELETE;
import static dev.bottlenose.load.Loads.closed;

import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.rig.Processes;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One Netty driver for all the tests of a class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class WarmDriver {
    private Processes processes;
    Driver driver;

    @BeforeAll
    void startAndWarm(@TempDir Path logs) throws IOException {
        processes = new Processes(logs);
        driver = NettyDriver.start(processes, 2);
        try (var server = new RawServer(new ItemStore())) {
            run(closed(server.uri(), CREATE_AND_DELETE));
        }
    }

    @AfterAll
    void stop() {
        processes.close();
    }

    Traffic run(Load load) {
        return Loads.run(driver, load);
    }
}
