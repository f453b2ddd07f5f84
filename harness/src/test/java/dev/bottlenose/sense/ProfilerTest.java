package dev.bottlenose.sense;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.ProfileDifference;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfilerTest {
    @TempDir
    Path run;

    @Test
    void profilesAJvmUnderAScriptTwiceAndNamesWhatGrew() throws IOException {
        try (Processes processes = new Processes(run)) {
            Child script = BusyJvm.start(processes, List.of("sh", "-c", "\"$@\"; true", "sh"));
            Profile computing = profile(script, 0);
            BusyJvm.makeGarbageOnOneThread(script);
            Profile littering = profile(script, 1);

            ProfileDifference difference = Profiler.compare(computing, littering, run, "<script>alert(1)</script>");

            assertThat(difference.grown())
                    .extracting(ProfileDifference.Frame::name)
                    .contains(BusyJvm.class.getName() + ".litter")
                    .doesNotContain("java.lang.Thread.run");
            assertThat(run.resolve(difference.flameGraph()))
                    .content()
                    .contains("&lt;script&gt;alert(1)")
                    .doesNotContain("<script>alert");
            assertThat(run.resolve(computing.flameGraph())).content().contains("a, b &amp; c");
        }
    }

    private Profile profile(Child script, int cell) {
        Path jfr = run.resolve("odd, %p name/" + cell + ".jfr");
        try (var _ = Profiler.start(script.handle(), jfr)) {
            BusyJvm.awaitWork(script.handle().children().findFirst().orElseThrow());
        }
        return Profiler.draw(cell, run, jfr, "a, b & c");
    }

    @Test
    void saysWhyAnotherRuntimeCannotBeProfiledAndLeavesItRunning() {
        try (Processes processes = new Processes(run)) {
            ProcessHandle other =
                    processes.start(Command.of("cat", "cat").withPipes()).handle();

            assertThatThrownBy(() -> Profiler.start(other, run.resolve("a.jfr")))
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContaining("not a HotSpot JVM");
            assertThat(other.isAlive()).isTrue();
        }
    }

    @Test
    void saysWhyAJvmThatForbidsAttachingCannotBeProfiled() throws IOException {
        try (Processes processes = new Processes(run)) {
            ProcessHandle jvm = BusyJvm.start(processes, List.of(), "-XX:+DisableAttachMechanism")
                    .handle();

            assertThatThrownBy(() -> Profiler.start(jvm, run.resolve("a.jfr")))
                    .hasMessageContaining("DisableAttachMechanism");
            assertThat(jvm.isAlive()).isTrue();
        }
    }
}
