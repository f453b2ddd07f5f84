package dev.bottlenose.rig;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.scenario.Engine;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * An engine, as this machine has it.
 *
 * @param obstacle why it cannot be used, and what to do about that
 * @param socket where Docker's API is; podman's service is started when it is needed
 * @param pasta whether it can put a container behind pasta
 */
record Installation(Engine engine, Optional<String> obstacle, String version, String socket, boolean pasta) {
    /** An engine that takes longer is not one to wait for before every run. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    static Installation of(Engine engine) {
        try {
            return switch (engine) {
                case PODMAN -> podman();
                case DOCKER -> docker();
                case EMBEDDED, AUTO -> new Installation(Engine.EMBEDDED, Optional.empty(), "", "", false);
            };
        } catch (RunFailedException e) {
            return new Installation(engine, Optional.of(e.getMessage() + " Or use --engine embedded."), "", "", false);
        }
    }

    private static Installation podman() {
        JsonNode info = info("podman", "json");
        JsonNode host = info.path("host");
        boolean rootless = host.at("/security/rootless").asBoolean(false);
        require(
                !host.path("serviceIsRemote").asBoolean(false),
                "podman runs its containers on another machine or in a VM, where they cannot be observed.");
        require(
                !rootless || host.at("/idMappings/uidmap").size() > 1,
                "Rootless podman needs the uidmap package, and a range for this user in /etc/subuid and /etc/subgid.");
        boolean pasta = rootless && !host.at("/pasta/executable").asString("").isEmpty();
        return new Installation(
                Engine.PODMAN, Optional.empty(), info.at("/version/Version").asString(""), "", pasta);
    }

    private static Installation docker() {
        JsonNode info = info("docker", "{{json .}}");
        String version = info.path("ServerVersion").asString("");
        require(!version.isEmpty(), "Docker's daemon does not answer. Start it, and join the docker group.");
        String socket = Programs.run("docker", "context", "inspect", "--format", "{{.Endpoints.docker.Host}}")
                .orFail("find Docker's socket");
        require(
                socket.startsWith("unix://")
                        && info.path("KernelVersion").asString("").equals(System.getProperty("os.version"))
                        && !info.path("OperatingSystem").asString("").contains("Desktop"),
                "Docker runs its containers on another machine or in a VM, where they cannot be observed.");
        require(
                !info.path("SecurityOptions").toString().matches(".*name=(rootless|userns).*"),
                "This Docker runs containers under user ids that cannot be pinned to CPUs.");
        require(
                !info.path("DockerRootDir").asString("").startsWith("/var/snap/"),
                "Docker from a snap cannot see the database's folder.");
        return new Installation(Engine.DOCKER, Optional.empty(), version, socket, false);
    }

    private static JsonNode info(String program, String format) {
        require(Programs.find(program).isPresent(), program + " is not installed. Install it.");
        // Warnings go to the same stream as the answer.
        String text = Programs.run(Command.of(program, program, "info", "--format", format), PATIENCE)
                .text();
        Matcher answer = Pattern.compile("(?ms)^\\{.*\\}$").matcher(text);
        require(
                answer.find(),
                program + " does not answer: " + text.lines().findFirst().orElse("") + " Repair it.");
        return Json.MAPPER.readTree(answer.group());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new RunFailedException(otherwise);
        }
    }

    /** Why one of these routes cannot be made with this engine. */
    Optional<String> unavailable(Collection<Route> routes) {
        return obstacle.or(() -> routes.parallelStream()
                .flatMap(route -> unavailable(route).stream())
                .findFirst());
    }

    private Optional<String> unavailable(Route route) {
        NetworkPath path = NetworkPath.named(route.network());
        if (engine == Engine.EMBEDDED) {
            return path.unavailable();
        }
        return route.firewallRules() > 0
                ? Optional.of("Firewall rules live in a network namespace of the run's own, which " + engine
                        + " cannot join. Use --engine embedded.")
                : path.unavailable(this);
    }
}
