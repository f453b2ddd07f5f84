package dev.bottlenose.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.security.auth.module.UnixSystem;
import dev.bottlenose.Needs;
import dev.bottlenose.result.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Opens reports in Chromium, and leaves each with a screenshot in target/pages. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReportPageTest {
    private ChromeDriver browser;

    private static File program(String name) {
        Needs.program(name);
        return Stream.of(System.getenv("PATH").split(":", -1))
                .map(dir -> new File(dir, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow();
    }

    @BeforeAll
    void start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
    }

    @AfterAll
    void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    private void check(String name, Result result, int width, String scheme) throws IOException {
        Path dir = Path.of("target", "pages", name);
        Reports.write(result, dir);
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 3000, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", new Object[] {Map.of("name", "prefers-color-scheme", "value", scheme)}));
        browser.get(dir.resolve("report.html").toUri().toString());
        await().until(
                        () -> is(
                                "[...document.querySelectorAll('.section[open] > .figures .chart')].every(chart => chart.querySelectorAll('svg path').length > 5)"));
        Files.write(dir.resolve("screenshot.png"), browser.getScreenshotAs(OutputType.BYTES));
        assertThat(is("document.querySelectorAll('.chart svg').length >= 2")).isTrue();
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
        assertThat(is("performance.getEntriesByType('resource').length === 0")).isTrue();
        assertThat(is("document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                .isTrue();
    }

    private boolean is(String expression) {
        return Boolean.TRUE.equals(browser.executeScript("return " + expression));
    }

    @Test
    void drawsEveryChartForPrint() throws IOException {
        check("main", Results.full("quarkus", "spring"), 1200, "light");
        browser.executeScript("dispatchEvent(new Event('beforeprint'))");
        assertThat(is("[...document.querySelectorAll('.chart')].every(chart => chart.querySelector('svg path'))"))
                .isTrue();
    }

    @Test
    void drawsAHundredCellsAsCurves() throws IOException {
        check("sweep", Results.sweep(), 1200, "dark");
        assertThat(is("document.body.innerText.includes('fruits: p99 latency at saturation')"))
                .isTrue();
    }

    @Test
    void namesStayTextOnAPhone() throws IOException {
        check("phone", Results.full("<script>alert(1)</script>", "=1+1"), 380, "dark");
        assertThat(is("document.scripts.length === 1 && document.body.innerText.includes('<script>alert(1)')"))
                .isTrue();
        assertThat(is("[...document.links].every(link => link.protocol === 'file:')"))
                .isTrue();
    }
}
