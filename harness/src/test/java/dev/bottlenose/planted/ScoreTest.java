package dev.bottlenose.planted;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;

class ScoreTest {
    private static final Case CASE = Cases.all().getFirst();
    private static final Outcome RIGHT = new Outcome(true, true, false, false, "app/cpu");

    private static Score score(int right, Outcome last) {
        Score score = new Score();
        Collections.nCopies(right, RIGHT).forEach(outcome -> score.add(CASE, outcome));
        score.add(CASE, last);
        return score;
    }

    @Test
    void oneMissInTwentyMeetsTheBarAndOneInNineteenDoesNot() {
        assertThat(score(19, Outcome.failed()).shortfalls(1)).isEmpty();
        assertThat(score(18, Outcome.failed()).shortfalls(1)).containsExactly("less than 95% were named rightly");
    }

    @Test
    void oneWrongConfirmationOrOneAlarmFailsAnyScore() {
        assertThat(score(99, new Outcome(false, false, true, false, "app/gc")).shortfalls(1))
                .containsExactly("a wrong verdict was confirmed");
        assertThat(score(99, new Outcome(false, true, false, true, "app/cpu + drift"))
                        .shortfalls(1))
                .containsExactly("a control raised an alarm");
    }

    @Test
    void aCaseThatCouldNotRunIsListedAndNotCounted() {
        Score score = score(2, RIGHT);
        score.leaveOut(Cases.all().getLast(), "No namespaces.");

        assertThat(score.markdown()).contains("| 3 of 3 | 3 |", "did not run. No namespaces.");
        assertThat(score.shortfalls(2)).containsExactly("fewer than 2 cases ran");
    }
}
