package dev.bottlenose.doctor;

/** The outcome of one check. */
public sealed interface Finding {
    /** What was checked, in a word or two. */
    String topic();

    record Fine(String topic, String observation) implements Finding {}

    record Warning(String topic, String observation, String consequence, String fix) implements Finding {}

    /** A check that could not be made, which is not the same as one that passed. */
    record Unknown(String topic, String reason) implements Finding {}
}
