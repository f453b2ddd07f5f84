package example;

import static dev.bottlenose.junit.ResultAssertions.assertThat;

import dev.bottlenose.junit.Bottlenose;
import dev.bottlenose.junit.Lab;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.Scenario;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@Bottlenose
class GreeterTest {
    @Test
    void keepsUpWithTheOfferedRate(Lab lab) {
        Result result = lab.run(Scenario.file(Path.of("greeter.yaml")));

        assertThat(result.cell("greeter", "host")).isLimitedBy(Component.LOAD, Resource.RATE);
    }
}
