package dev.bottlenose.rig;

import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** What every container of ours needs from its engine's command line. */
public final class Containers {
    /** Docker's rm does not give the process time to stop. A container that was never made is no failure. */
    private static final String REMOVE =
            "\"$0\" stop -t 3 \"$1\"; \"$0\" rm -fv \"$1\" || ! \"$0\" container inspect \"$1\"";

    private static final Duration PULL = Duration.ofMinutes(10);

    private Containers() {}

    static String newName() {
        return "bottlenose-" + UUID.randomUUID();
    }

    /** Call it before the container is made, so that a kill at any moment leaves none. */
    static Runnable removal(Processes processes, Engine engine, String name) {
        return processes.undoWith(List.of("sh", "-c", REMOVE, engine.toString(), name));
    }

    /** A name for an image that is removed with the run. */
    public static String newImage(Processes processes, Engine engine) {
        String name = "localhost/bottlenose-image:" + UUID.randomUUID();
        processes.undoWith(
                List.of("sh", "-c", "\"$0\" rmi \"$1\" || ! \"$0\" image inspect \"$1\"", engine.toString(), name));
        return name;
    }

    /** An image that the user named, which the engine pulls if it lacks it. */
    static String fetch(Engine engine, String image) {
        if (!Programs.run(engine.toString(), "image", "inspect", "--", image).ok()) {
            Programs.Output pull =
                    Programs.run(Command.of(engine.toString(), engine.toString(), "pull", "--", image), PULL);
            if (!pull.ok()) {
                throw new BadInputException(engine + " has no image " + image + " and cannot pull it:\n" + pull.text());
            }
        }
        return image;
    }
}
