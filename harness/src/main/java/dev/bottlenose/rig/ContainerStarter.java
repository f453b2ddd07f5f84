package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.command.InspectContainerResponse;
import com.github.dockerjava.api.model.Bind;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports.Binding;
import com.google.common.base.Throwables;
import dev.bottlenose.evidence.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.startupcheck.StartupCheckStrategy;
import org.testcontainers.utility.DockerImageName;

/**
 * Starts containers through Testcontainers, in a process of its own. Testcontainers takes its engine, and whether to
 * pull and run its reaper, from the environment, once for each JVM; a user's own tests may need them otherwise.
 */
public final class ContainerStarter implements AutoCloseable {
    /**
     * @param publishedPort the loopback port that leads to {@link Server#INNER_PORT}, if any does
     * @param userNamespace the engine's mode; empty for its default
     */
    record Order(
            String name,
            String image,
            List<String> command,
            String user,
            String userNamespace,
            List<String> binds,
            String network,
            @Nullable Integer publishedPort) {}

    /** @param pid 0 if the container has already ended */
    record Started(long pid, String namespace, @Nullable String error) {}

    private final Child child;
    private final BufferedReader answers;

    ContainerStarter(Processes processes, String socket) {
        List<String> jvm = List.of(
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Duser.home=" + processes.scratch());
        Command command = Command.java("testcontainers", ContainerStarter.class, jvm, List.of())
                .env(Map.of(
                        "DOCKER_HOST",
                        socket,
                        // Inside a container, it would otherwise pull an image to find the host's address.
                        "TESTCONTAINERS_HOST_OVERRIDE",
                        Ports.LOOPBACK,
                        "TESTCONTAINERS_RYUK_DISABLED",
                        "true",
                        "TESTCONTAINERS_CHECKS_DISABLE",
                        "true"));
        // Its own clean-up on TERM would only repeat ours.
        child = processes.start(command.withPipes(), "KILL");
        answers = new BufferedReader(new InputStreamReader(child.stdout(), UTF_8));
    }

    Started start(Order order) {
        try {
            child.stdin().write((Json.MAPPER.writeValueAsString(order) + "\n").getBytes(UTF_8));
            child.stdin().flush();
            String answer = answers.readLine();
            if (answer != null) {
                return Json.MAPPER.readValue(answer, Started.class);
            }
        } catch (IOException _) {
            // Its log says more than a broken pipe does.
        }
        throw child.failure("ended early");
    }

    @Override
    public void close() {
        child.close();
    }

    public static void main(String[] args) {
        for (Scanner orders = new Scanner(System.in, UTF_8); orders.hasNextLine(); ) {
            System.out.writeBytes(
                    (Json.MAPPER.writeValueAsString(inTime(Json.MAPPER.readValue(orders.nextLine(), Order.class)))
                                    + "\n")
                            .getBytes(UTF_8));
            System.out.flush();
        }
    }

    /** Testcontainers waits for an engine's answer without a limit. */
    private static Started inTime(Order order) {
        FutureTask<Started> start = new FutureTask<>(() -> carryOut(order));
        Thread thread = Thread.ofPlatform().daemon().start(start);
        try {
            return start.get(Part.STARTUP.toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            Stream.of(thread.getStackTrace()).forEach(System.err::println);
            return new Started(
                    0,
                    "",
                    "it did not answer within " + Part.STARTUP.toSeconds()
                            + " s. logs/testcontainers.log shows the call.");
        } catch (InterruptedException | ExecutionException e) {
            return new Started(0, "", Throwables.getRootCause(e).toString());
        }
    }

    private static Started carryOut(Order order) {
        GenericContainer<?> container = new GenericContainer<>(DockerImageName.parse(order.image()));
        container
                .withNetworkMode(order.network())
                .withEnv("LC_ALL", "C")
                .withImagePullPolicy(_ -> false)
                .withStartupCheckStrategy(new AtOnce())
                .withCreateContainerCmdModifier(command -> configure(command, order));
        try {
            container.start();
            InspectContainerResponse info = container.getContainerInfo();
            return new Started(
                    requireNonNullElse(info.getState().getPidLong(), 0L),
                    requireNonNullElse(info.getNetworkSettings().getSandboxKey(), ""),
                    null);
        } catch (RuntimeException e) {
            return new Started(0, "", Throwables.getRootCause(e).toString());
        }
    }

    private static void configure(CreateContainerCmd command, Order order) {
        HostConfig host = requireNonNull(command.getHostConfig())
                .withBinds(order.binds().stream().map(Bind::parse).toList())
                .withUsernsMode(order.userNamespace())
                // A default limit of 2,048 would refuse large pools, and SELinux the data's folder.
                .withPidsLimit(-1L)
                .withSecurityOpts(List.of("label=disable"));
        if (order.publishedPort() != null) {
            ExposedPort inner = ExposedPort.tcp(Server.INNER_PORT);
            command.withExposedPorts(inner);
            host.withPortBindings(new PortBinding(Binding.bindIpAndPort(Ports.LOOPBACK, order.publishedPort()), inner));
        }
        command.withName(order.name())
                .withUser(order.user())
                .withEntrypoint(order.command().getFirst())
                .withCmd(order.command().subList(1, order.command().size()))
                // On TERM, PostgreSQL would wait for its clients to leave.
                .withStopSignal("SIGINT");
    }

    /** The harness watches the process itself. */
    private static final class AtOnce extends StartupCheckStrategy {
        @Override
        public StartupStatus checkStartupState(DockerClient client, String containerId) {
            return StartupStatus.SUCCESSFUL;
        }
    }
}
