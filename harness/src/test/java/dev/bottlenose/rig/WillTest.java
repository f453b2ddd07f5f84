package dev.bottlenose.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class WillTest {
    /** Ends with no watcher to clean up after it. */
    public static void main(String[] args) {
        Will will = new Will();
        will.write(List.of(new Leftover.Undo(List.of("rm", "-r", args[0])), will.revocation()));
    }

    @Test
    void aLaterRunRemovesWhatADeadOneLeftAndNothingOfOneThatLives(@TempDir Path logs) throws IOException {
        Path left = Files.createDirectory(logs.resolve("left"));
        Programs.run(Command.java("doomed", WillTest.class, List.of(), List.of(left.toString())))
                .orFail("leave a will");
        try (Processes living = new Processes(logs)) {
            assertThat(left).isDirectory();
            Will.carryOutThoseOfTheDead();
            assertThat(left).doesNotExist();
            assertThat(living.scratch()).isDirectory();
        }
    }
}
