package dev.bottlenose.evidence;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything that a run has seen so far. */
public record Evidence(List<Entry> entries) {

    public <T extends Entry> Stream<T> all(Class<T> kind) {
        return entries.stream().filter(kind::isInstance).map(kind::cast);
    }

    public <T extends Entry> Optional<T> last(Class<T> kind) {
        return all(kind).reduce((_, later) -> later);
    }

    public Entry.Header header() {
        return (Entry.Header) entries.getFirst();
    }

    public List<Conditions> cells() {
        return last(Entry.Setup.class).map(Entry.Setup::cells).orElse(List.of());
    }
}
