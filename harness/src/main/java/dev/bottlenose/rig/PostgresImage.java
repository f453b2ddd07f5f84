package dev.bottlenose.rig;

import dev.bottlenose.scenario.Engine;
import java.nio.file.Path;

/** The image that PostgreSQL's container runs. */
final class PostgresImage {
    private static final Path FOLDER = Path.of("/opt/postgres");
    private static final Path SHELL = Path.of("/bin/sh");

    private PostgresImage() {}

    /** From the embedded binaries, the shell that initdb needs, and their libraries. It is removed with the run. */
    static String build(Processes processes, Engine engine) {
        String name = Containers.newImage(processes, engine);
        Path home = PostgresFiles.home();
        new ImageFiles()
                .add(FOLDER, home)
                .add(SHELL, SHELL)
                .addLibrariesOf(SHELL, home.resolve("bin/postgres"), home.resolve("bin/initdb"))
                .build(engine, name, null, processes.scratch(), "ENV PATH=" + FOLDER + "/bin:/bin");
        return name;
    }
}
