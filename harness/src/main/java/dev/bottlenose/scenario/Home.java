package dev.bottlenose.scenario;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the checkout that holds the bundled apps. */
public final class Home {
    public static final String PROPERTY = "bottlenose.home";

    private Home() {}

    /** The folder that {@value #PROPERTY} names, or else the checkout that the harness's classes were loaded from. */
    public static Path find() {
        String named = System.getProperty(PROPERTY);
        if (named != null) {
            return Path.of(named).toAbsolutePath();
        }
        for (Path folder = classes(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("quarkus-app"))) {
                return folder;
            }
        }
        throw new BadInputException(
                "The bundled apps need a built Bottlenose checkout. Name it with -D" + PROPERTY + "=FOLDER.");
    }

    /** False for an unpacked archive. */
    public static boolean hasSources(Path home) {
        return Files.exists(home.resolve("pom.xml"));
    }

    private static Path classes() {
        try {
            return Path.of(Home.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
