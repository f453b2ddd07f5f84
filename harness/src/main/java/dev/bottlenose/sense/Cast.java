package dev.bottlenose.sense;

import dev.bottlenose.evidence.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The processes that play each role, followed through births and deaths. */
final class Cast implements Window.Source {
    private final Kernel kernel;
    private final Map<Role, Long> roots;
    private final Map<Long, Role> roleOfRoot = new HashMap<>();
    private final @Nullable String database;
    /** Youngest first: a child that dies between two reads must not look as if it had lived within the window. */
    private final Map<Long, WatchedProcess> members = new TreeMap<>(Comparator.reverseOrder());

    private final List<Long> otherBackends = new ArrayList<>();
    private final Census prepared;
    private Census atStart;
    private Census atStop;

    Cast(Kernel kernel, Map<Role, Long> roots, @Nullable String database) {
        this.kernel = kernel;
        this.roots = roots;
        this.database = database;
        roots.forEach((role, pid) -> roleOfRoot.put(pid, role));
        prepared = advance(new Census(Map.of()));
        atStart = prepared;
        atStop = prepared;
    }

    @Override
    public void start() {
        atStart = advance(prepared);
        members.values().forEach(WatchedProcess::markStart);
    }

    @Override
    public void stop() {
        atStop = advance(atStart);
    }

    private Census advance(Census earlier) {
        Census now = earlier.withBirthsAndDeaths(kernel);
        for (Long pid : now.processes().keySet()) {
            if (!earlier.processes().containsKey(pid)) {
                now.lineage(pid).stream()
                        .filter(roleOfRoot::containsKey)
                        .findFirst()
                        .map(roleOfRoot::get)
                        .ifPresent(role -> admit(pid, role));
            }
        }
        members.forEach((pid, member) ->
                now.processes().compute(pid, (_, _) -> member.read().orElse(null)));
        return now;
    }

    private void admit(long pid, Role role) {
        boolean servesAnother = role == Role.DATABASE
                && database != null
                && Backend.of(kernel, pid)
                        .filter(backend -> !backend.database().equals(database))
                        .isPresent();
        if (servesAnother) {
            otherBackends.add(pid);
        } else {
            members.computeIfAbsent(pid, _ -> new WatchedProcess(kernel, pid, role));
        }
    }

    List<WatchedProcess> of(Role role) {
        return members.values().stream().filter(member -> member.role() == role).toList();
    }

    boolean includes(long pid) {
        return members.containsKey(pid);
    }

    /** Backends of other databases. They belong to no role, and are not read at the edges. */
    List<Long> otherBackends() {
        return otherBackends;
    }

    List<Integer> cpus() {
        return cpusOf(members.values());
    }

    static List<Integer> cpusOf(Collection<WatchedProcess> processes) {
        return processes.stream()
                .flatMap(process -> process.cpus().stream())
                .distinct()
                .sorted()
                .toList();
    }

    Map<Role, Long> roots() {
        return roots;
    }

    Census prepared() {
        return prepared;
    }

    Census atStop() {
        return atStop;
    }

    Ledger ledger() {
        return new Ledger(atStart, atStop);
    }

    @Override
    public void close() {
        members.values().forEach(WatchedProcess::close);
    }
}
