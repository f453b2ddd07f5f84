package dev.bottlenose.gatling;

import static io.gatling.javaapi.core.CoreDsl.ByteArrayBody;
import static io.gatling.javaapi.core.CoreDsl.asLongAs;
import static io.gatling.javaapi.core.CoreDsl.atOnceUsers;
import static io.gatling.javaapi.core.CoreDsl.bodyBytes;
import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.doSwitch;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.onCase;
import static io.gatling.javaapi.core.CoreDsl.pause;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bottlenose.load.Load;
import dev.bottlenose.load.Step;
import dev.bottlenose.load.Uniques;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Workloads;
import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Any workload as a simulation, with one virtual user for each connection. From Maven it reads the system properties
 * {@code url}, {@code workload}, {@code connections}, {@code seconds} and {@code rate}.
 */
public final class WorkloadSimulation extends Simulation {
    /** Gatling constructs simulations itself, without arguments; this is how the harness's window gets in. */
    static final ScopedValue<Pass> PASS = ScopedValue.newInstance();

    private static final String WALKER = "walker";

    private final Pass pass = PASS.isBound() ? PASS.get() : fromProperties();

    public WorkloadSimulation() {
        Load load = pass.load();
        ScenarioBuilder users = scenario(load.workload().name())
                .exec(session -> {
                    pass.begin();
                    return session.set(WALKER, new Walker(pass));
                })
                .asLongAs(_ -> !pass.isDraining(), false)
                .on(awaitTurn(), doIf(_ -> !pass.isDraining()).then(tell(Walker::beginFlow), anyFlow()));
        setUp(users.injectOpen(atOnceUsers(load.connections())))
                .protocols(http.baseUrl(load.target().toString().replaceAll("/$", ""))
                        .disableWarmUp()
                        .disableCaching()
                        .disableFollowRedirect()
                        .disableAutoReferer()
                        .disableUrlEncoding())
                .assertions(global().failedRequests().count().is(0L));
    }

    private static Pass fromProperties() {
        String rate = System.getProperty("rate");
        Load load = new Load(
                URI.create(System.getProperty("url", "http://127.0.0.1:8080")),
                Workloads.bundled(System.getProperty("workload", "fruits")),
                Integer.parseInt(System.getProperty("connections", "10")),
                rate == null ? null : Double.valueOf(rate),
                Duration.ZERO,
                Duration.ofSeconds(Long.parseLong(System.getProperty("seconds", "10"))),
                Duration.ofSeconds(10),
                0);
        Pass pass = new Pass(load, new Uniques());
        var _ = pass.begun().thenAcceptAsync(stretch -> stretch.follow(() -> {}, pass::drain));
        return pass;
    }

    private ChainBuilder anyFlow() {
        List<List<Step>> flows = pass.flows();
        // Gatling refuses a switch with a single case.
        return flows.size() == 1
                ? flow(flows.getFirst(), 0)
                : doSwitch(_ -> pass.nextFlow())
                        .on(IntStream.range(0, flows.size())
                                .mapToObj(i -> onCase(i).then(flow(flows.get(i), 0)))
                                .toList());
    }

    /** The steps from {@code position} on; each runs only if the one before it passed its checks. */
    private ChainBuilder flow(List<Step> steps, int position) {
        Step step = steps.get(position);
        ChainBuilder onSuccess = tell(Walker::succeeded);
        if (position + 1 < steps.size()) {
            onSuccess = onSuccess.doIf(_ -> !pass.isOver()).then(awaitTurn(), flow(steps, position + 1));
        }
        return tell(walker -> walker.prepare(step))
                .exec(request(step))
                .doIfOrElse(Session::isFailed)
                .then(exec(Session::markAsSucceeded))
                .orElse(onSuccess);
    }

    private ChainBuilder awaitTurn() {
        ChainBuilder claim = tell(Walker::claimSend);
        return pass.load().rate() == null
                ? claim
                : claim.exec(asLongAs(session -> walker(session).nap().isPositive(), false)
                        .on(pause(session -> walker(session).nap())));
    }

    private HttpRequestActionBuilder request(Step step) {
        Request written = step.request();
        HttpRequestActionBuilder request = http(_ -> step.toString())
                .httpRequest(written.method(), session -> filled(session).path())
                .requestTimeout(pass.load().timeout())
                .transformResponse((response, session) -> {
                    walker(session).received(response);
                    return response;
                })
                .check(
                        written.status() == null
                                ? status().in(IntStream.range(200, 300).boxed().toList())
                                : status().is(written.status()));
        for (String name : step.headerNames()) {
            request = request.header(name, session -> filled(session).headers().get(name));
        }
        if (written.body() != null) {
            request = request.body(ByteArrayBody(
                    session -> requireNonNull(filled(session).body()).getBytes(UTF_8)));
        }
        return step.captures()
                ? request.check(bodyBytes()
                        .validate("capture", (body, session) -> walker(session).capture(step, body)))
                : request;
    }

    private static ChainBuilder tell(Consumer<Walker> action) {
        return exec(session -> {
            action.accept(walker(session));
            return session;
        });
    }

    private static Request filled(Session session) {
        return walker(session).request();
    }

    private static Walker walker(Session session) {
        return requireNonNull(session.get(WALKER));
    }
}
