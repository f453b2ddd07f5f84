package dev.bottlenose.planted;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.diagnosis.Analysis;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules, on evidence that {@link PlantedFaults} recorded. */
class RecordedFaultsTest {
    static Stream<Case> recorded() {
        return Cases.all().stream().filter(Recordings::has);
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void theRulesNameWhatWasPlanted(Case planted) throws IOException {
        Outcome outcome = Outcome.of(planted.expected(), Analysis.of(Recordings.read(planted)));

        assertThat(outcome.right())
                .withFailMessage(
                        "%s: expected %s, but got %s",
                        planted, planted.expected().words(), outcome.said())
                .isTrue();
    }

    @Test
    void aRecordingNamesNoFolderAndNoOtherProcess() {
        String line = """
                {"command":"/opt/jdk/bin/java -cp '/home/me/a.jar'","error":"GET /work","strangers":[{"name":"mail"}]}""";

        assertThat(Recordings.anonymous(line)).isEqualTo("""
                {"command":"java -cp 'a.jar'","error":"GET /work","strangers":[{"name":"other"}]}""");
    }
}
