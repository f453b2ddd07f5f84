package dev.bottlenose.result;

/** A file that another tool wrote, such as Gatling's report, named relative to the run's folder. */
public record Attachment(String title, String file) {}
