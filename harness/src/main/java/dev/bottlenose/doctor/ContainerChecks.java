package dev.bottlenose.doctor;

import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** How a container's published port is reached. Only files are read: even {@code podman --version} creates folders. */
final class ContainerChecks {
    private static final Pattern BACK_END =
            Pattern.compile("(?m)^\\s*default_rootless_network_cmd\\s*=\\s*[\"'](\\w+)");
    private static final Pattern NO_PROXY = Pattern.compile("\"userland-proxy\"\\s*:\\s*false");

    private static final String CAPS =
            "That process copies every packet, and can cap a fast app while sparing a slow one.";
    private static final String HOST_NETWORK = "Run the database with --network=host.";

    private ContainerChecks() {}

    static Finding podman(Host host) {
        if (!host.has("podman")) {
            return new Fine("podman", "Not installed.");
        }
        if (host.isRoot()) {
            return new Fine("podman", "As root, podman forwards ports in the kernel.");
        }
        String backEnd = configuration(host).stream()
                .flatMap(file -> host.kernel().text(file).stream())
                .flatMap(text -> BACK_END.matcher(text).results())
                .map(setting -> setting.group(1))
                .reduce((_, later) -> later)
                .orElse("its default, pasta (slirp4netns before podman 5)");
        return new Warning("podman", "Rootless containers are reached through " + backEnd + ".", CAPS, HOST_NETWORK);
    }

    /** In the order of containers.conf(5), where a later file overrides an earlier one. */
    private static List<String> configuration(Host host) {
        List<String> files = new ArrayList<>();
        String only = host.env().get("CONTAINERS_CONF");
        if (only != null) {
            files.add(only);
        } else {
            String user = host.env().getOrDefault("XDG_CONFIG_HOME", host.env().getOrDefault("HOME", "") + "/.config");
            for (String folder : List.of("/usr/share", "/etc", user)) {
                String file = folder + "/containers/containers.conf";
                files.add(file);
                host.kernel().list(file + ".d").stream()
                        .filter(name -> name.endsWith(".conf"))
                        .sorted()
                        .forEach(name -> files.add(file + ".d/" + name));
            }
        }
        Optional.ofNullable(host.env().get("CONTAINERS_CONF_OVERRIDE")).ifPresent(files::add);
        return files;
    }

    static Finding docker(Host host) {
        if (!host.has("docker")) {
            return new Fine("docker", "Not installed.");
        }
        if (!host.has("dockerd")) {
            return new Unknown(
                    "docker",
                    "The docker command is here but dockerd is not, so it may lead to podman, a VM or another machine.");
        }
        String runtime = host.env().get("XDG_RUNTIME_DIR");
        if (runtime != null && host.kernel().has(runtime + "/docker.sock")) {
            return new Warning(
                    "docker",
                    "Rootless Docker forwards ports through rootlesskit.",
                    CAPS,
                    "Run the database outside Docker: --engine embedded.");
        }
        boolean proxyOff = NO_PROXY.matcher(
                        host.kernel().text("/etc/docker/daemon.json").orElse(""))
                .find();
        return proxyOff
                ? new Fine("docker", "Docker forwards ports in the kernel.")
                : new Warning(
                        "docker", "A port published on loopback is reached through docker-proxy.", CAPS, HOST_NETWORK);
    }
}
