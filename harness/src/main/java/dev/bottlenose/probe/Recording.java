package dev.bottlenose.probe;

/** What came of listening to an app: a transcript, or the reason why its statements cannot be replayed. */
public sealed interface Recording permits Transcript, Recording.Refused {
    /** The reason is a clause that completes "There is no ceiling, because ..." */
    record Refused(String reason) implements Recording {}
}
