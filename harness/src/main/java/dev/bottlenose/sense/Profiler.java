package dev.bottlenose.sense;

import com.google.common.io.MoreFiles;
import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.ProfileDifference;
import dev.bottlenose.rig.UnavailableException;
import java.nio.file.Path;

/** CPU profiles of a running JVM, by async-profiler, and the flame graphs made from them. */
public final class Profiler {
    /** What lets an ordinary user's profile include the kernel. It lasts until the next boot. */
    public static final String ALLOW_KERNEL_FRAMES = "sudo sysctl kernel.perf_event_paranoid=1 kernel.kptr_restrict=0";

    private Profiler() {}

    /** A profile being taken. Closing it stops the sampling and writes the file. */
    public interface Recording extends AutoCloseable {
        @Override
        void close();
    }

    /**
     * Starts sampling the JVM that is {@code app} or one of its descendants. Attaching sends that JVM a signal, so
     * {@code app} must be a process that the harness started.
     *
     * @throws UnavailableException with the reason, if the app is no HotSpot JVM or refuses; it is left running
     */
    public static Recording start(ProcessHandle app, Path jfr) {
        return new Agent(Agent.jvmIn(app).orElseThrow(() -> new UnavailableException(Agent.NOT_HOTSPOT)), jfr);
    }

    /** Writes the flame graph beside {@code jfr}, which must lie within {@code runFolder}. */
    public static Profile draw(int cell, Path runFolder, Path jfr, String title) {
        Stacks stacks = Stacks.read(jfr);
        Path page = jfr.resolveSibling(MoreFiles.getNameWithoutExtension(jfr) + ".html");
        FlameGraphs.write(stacks, title, page);
        return new Profile(
                cell,
                relative(runFolder, jfr),
                relative(runFolder, page),
                stacks.hasKernelFrames() ? null : ALLOW_KERNEL_FRAMES);
    }

    /** Writes the differential flame graph into {@code runFolder/profiles}. */
    public static ProfileDifference compare(Profile from, Profile to, Path runFolder, String title) {
        return compare(from, runFolder, to, runFolder, runFolder, title);
    }

    /** The same for profiles of two runs; the graph goes into {@code outFolder/profiles}. */
    public static ProfileDifference compare(
            Profile from, Path fromRun, Profile to, Path toRun, Path outFolder, String title) {
        Stacks before = Stacks.read(fromRun.resolve(from.jfr()));
        Stacks after = Stacks.read(toRun.resolve(to.jfr()));
        String page = "profiles/difference-" + from.cell() + "-" + to.cell() + ".html";
        FlameGraphs.writeDifference(before, after, title, outFolder.resolve(page));
        return new ProfileDifference(
                from.cell(), to.cell(), page, Growth.between(before, after), Growth.addedInKernel(before, after));
    }

    private static String relative(Path folder, Path file) {
        return folder.toAbsolutePath()
                .normalize()
                .relativize(file.toAbsolutePath().normalize())
                .toString();
    }
}
