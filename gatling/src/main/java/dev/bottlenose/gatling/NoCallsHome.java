package dev.bottlenose.gatling;

import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.net.spi.URLStreamHandlerProvider;
import org.jspecify.annotations.Nullable;

/**
 * Stops Gatling's check for a newer version, which has no switch, by refusing to open any https {@link URL} in this
 * JVM. The load itself goes through Netty and is not affected.
 */
public final class NoCallsHome extends URLStreamHandlerProvider {
    @Override
    public @Nullable URLStreamHandler createURLStreamHandler(String protocol) {
        if (!protocol.equals("https")) {
            return null;
        }
        return new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) throws IOException {
                throw new IOException("Bottlenose keeps Gatling from calling " + url.getHost());
            }
        };
    }
}
