package dev.bottlenose.load;

/** What the driver asks of a TLS server's certificate. */
public enum Certificates {
    /** It must chain to the JDK's trust store and name the host. */
    VERIFY,
    ACCEPT_ANY
}
