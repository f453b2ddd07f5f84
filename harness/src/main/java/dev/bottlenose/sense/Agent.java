package dev.bottlenose.sense;

import com.google.common.io.Resources;
import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.rig.UnavailableException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** async-profiler inside another JVM. Files pass through that JVM's own {@code /tmp}, which a container has too. */
final class Agent implements Profiler.Recording {
    static final String NOT_HOTSPOT = "The app is not a HotSpot JVM, and async-profiler attaches to nothing else."
            + " Profile it with perf or with its runtime's own profiler.";

    private static final String LIBRARY = "libasyncProfiler.so";
    private static final Pattern LOADED = Pattern.compile("/.*" + Pattern.quote(LIBRARY));
    /** The event "cpu" means perf events where they are allowed, and otherwise a CPU timer for each thread. */
    private static final String START = "start,event=cpu,interval=2ms,jfr,file=";

    private final ProcessHandle jvm;
    private final Path jfr;
    private final Path folder;
    private final String library;
    private boolean closed;

    Agent(ProcessHandle jvm, Path jfr) {
        this.jvm = jvm;
        this.jfr = jfr;
        try {
            folder = Files.createTempDirectory(Path.of("/proc/" + jvm.pid() + "/root/tmp"), "bottlenose-profile-");
        } catch (IOException e) {
            throw new UnavailableException("The profiler cannot write to the app's /tmp: " + e.getMessage());
        }
        // A second copy would fight the first over signals. The loader knows the first by name, though its file is
        // gone.
        library = LOADED.matcher(maps(jvm))
                .results()
                .findFirst()
                .map(loaded -> loaded.group())
                .orElse(inside(LIBRARY));
        try (OutputStream copy = Files.newOutputStream(folder.resolve(LIBRARY))) {
            String platform = System.getProperty("os.arch").equals("aarch64") ? "linux-arm64/" : "linux-x64/";
            Resources.copy(Resources.getResource(platform + LIBRARY), copy);
            send(START + inside("profile.jfr"));
        } catch (IOException e) {
            removeFolder(folder);
            throw new UnavailableException(
                    "async-profiler could not start in the app (" + e.getMessage()
                            + "). It needs a JVM of this user, without -XX:+DisableAttachMechanism, and a /tmp without noexec.");
        }
    }

    /** The attach signal would kill most other programs. Of a launcher and its child, the busier is the app. */
    static Optional<ProcessHandle> jvmIn(ProcessHandle app) {
        return Stream.concat(Stream.of(app), app.descendants())
                .filter(process -> maps(process).contains("/libjvm.so") && hasVmThread(process))
                .max(Comparator.comparing(
                        process -> process.info().totalCpuDuration().orElse(Duration.ZERO)));
    }

    private static String maps(ProcessHandle process) {
        return Kernel.live().text("/proc/" + process.pid() + "/maps").orElse("");
    }

    private static boolean hasVmThread(ProcessHandle process) {
        Kernel kernel = Kernel.live();
        String tasks = "/proc/" + process.pid() + "/task/";
        return kernel.list(tasks).stream()
                .anyMatch(id -> kernel.text(tasks + id + "/comm").equals(Optional.of(JvmSensor.VM_THREAD)));
    }

    private String inside(String file) {
        return "/tmp/" + folder.getFileName() + "/" + file;
    }

    private void send(String command) throws IOException {
        if (!jvm.isAlive()) {
            throw new IOException("it has exited");
        }
        try {
            VirtualMachine attached = VirtualMachine.attach(Long.toString(jvm.pid()));
            try {
                attached.loadAgentPath(library, command);
            } finally {
                attached.detach();
            }
        } catch (AttachNotSupportedException | AgentLoadException | AgentInitializationException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            send("stop");
            Files.createDirectories(jfr.toAbsolutePath().getParent());
            // A copy by path asks access(2), which ignores the capabilities that a run has in its own user namespace.
            try (InputStream recording = Files.newInputStream(folder.resolve("profile.jfr"))) {
                Files.copy(recording, jfr, StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw new RunFailedException("The app did not hand over its profile: " + e.getMessage(), e);
        } finally {
            removeFolder(folder);
            // Once the app has died, the way through its root is gone.
            removeFolder(Path.of(inside("")));
        }
    }

    private static void removeFolder(Path folder) {
        Stream.of(folder.resolve(LIBRARY), folder.resolve("profile.jfr"), folder)
                .map(Path::toFile)
                .forEach(File::delete);
    }
}
