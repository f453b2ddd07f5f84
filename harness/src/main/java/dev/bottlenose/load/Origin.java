package dev.bottlenose.load;

import dev.bottlenose.scenario.BadInputException;
import java.net.URI;

/** The server that a URL names. {@code authority} is its host and port as written, for the Host header. */
public record Origin(boolean tls, String host, int port, String authority) {
    private static final int MAX_PORT = 65_535;

    public static Origin of(URI url) {
        if (url.getRawUserInfo() != null) {
            throw new BadInputException("the URL holds a user name; send an Authorization header instead");
        }
        boolean tls = "https".equalsIgnoreCase(url.getScheme());
        if (!(tls || "http".equalsIgnoreCase(url.getScheme())) || url.getHost() == null || url.getPort() > MAX_PORT) {
            throw new BadInputException("\"" + url + "\" is not a URL such as http://127.0.0.1:8080");
        }
        int defaultPort = tls ? 443 : 80;
        return new Origin(tls, url.getHost(), url.getPort() < 0 ? defaultPort : url.getPort(), url.getRawAuthority());
    }
}
