package dev.bottlenose.microbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachRoundRunsEveryPointOnceInAnOrderOfItsOwn(boolean full) {
        Plan plan = Plan.of(Set.of(1, 2, 3), full);
        List<Point> points = plan.points();

        assertThat(points).extracting(Point::id).doesNotHaveDuplicates();
        assertThat(plan.round(1)).containsExactlyInAnyOrderElementsOf(points).isNotEqualTo(plan.round(2));
    }
}
