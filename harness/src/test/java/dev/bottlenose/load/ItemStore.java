package dev.bottlenose.load;

import dev.bottlenose.evidence.Json;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Serves {@link Loads#CREATE_AND_DELETE}, and refuses a name that it has ever seen before. */
final class ItemStore implements RawServer.Handler {
    final Set<String> seen = ConcurrentHashMap.newKeySet();
    final Set<String> present = ConcurrentHashMap.newKeySet();

    @Override
    public void handle(RawServer.Exchange exchange) throws IOException {
        if (exchange.line().equals("POST /items")) {
            String name = Json.MAPPER.readTree(exchange.body()).get("name").asString();
            present.add(name);
            exchange.answer(seen.add(name) ? 201 : 409, "{\"id\":\"" + name + "\"}");
        } else {
            exchange.answer(present.remove(exchange.line().replace("DELETE /items/", "")) ? 200 : 404, "");
        }
    }
}
