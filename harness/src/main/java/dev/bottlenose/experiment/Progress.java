package dev.bottlenose.experiment;

import java.time.Duration;

/** Where a run says how far it has come. */
public interface Progress {
    /** What is happening now. */
    void status(String phase, String detail, Duration left);

    /** Text that stays, such as a provisional table. */
    void print(String text);
}
