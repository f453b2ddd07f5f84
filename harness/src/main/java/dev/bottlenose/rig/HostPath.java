package dev.bottlenose.rig;

/** Nothing in between: the database listens on the app's own loopback interface. */
final class HostPath implements NetworkPath {
    @Override
    public String name() {
        return "host";
    }

    @Override
    public Link open(Processes processes, Server server, int port) {
        return new Link(server.listen(port));
    }
}
