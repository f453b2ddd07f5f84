package dev.bottlenose.rig;

import com.google.common.base.Preconditions;
import dev.bottlenose.evidence.Route;

/** A second network namespace, from which load reaches the apps over a path. */
public final class Outside implements AutoCloseable {
    private final Processes processes;
    private final Child holder;

    /** Only inside a {@link PrivateNetwork}. */
    public Outside(Processes processes) {
        Preconditions.checkState(PrivateNetwork.isInside(), "Paths to apps are made only inside PrivateNetwork.enter.");
        this.processes = processes;
        holder = Namespace.hold(processes);
    }

    /** The command, run out there. */
    public Command enter(Command command) {
        return Namespace.of(holder).enter(command);
    }

    /** Makes the route to an app's port. Close the last one first. */
    public Link link(Route route, int port) {
        return Link.toApp(processes, route, Namespace.of(holder), port);
    }

    @Override
    public void close() {
        holder.close();
    }
}
