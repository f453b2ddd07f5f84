package dev.bottlenose.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run of client messages in PostgreSQL's protocol, version 3.0, to be sent in one write. */
final class Messages {
    private static final int PROTOCOL_3_0 = 3 << 16;

    private final ByteArrayDataOutput bytes = ByteStreams.newDataOutput();

    Messages startup(Map<String, String> settings) {
        return sized(body -> {
            body.writeInt(PROTOCOL_3_0);
            settings.forEach((name, value) -> strings(body, name, value));
            body.writeByte(0);
        });
    }

    Messages password(String password) {
        return message('p', body -> strings(body, password));
    }

    Messages saslStart(String mechanism, String response) {
        return message('p', body -> {
            strings(body, mechanism);
            value(body, response);
        });
    }

    Messages saslResponse(String response) {
        return message('p', body -> body.write(response.getBytes(UTF_8)));
    }

    Messages query(String sql) {
        return message('Q', body -> strings(body, sql));
    }

    /** @param types an object id for each parameter, or zero to have it inferred */
    Messages parse(String name, String sql, int[] types) {
        return message('P', body -> {
            strings(body, name, sql);
            body.writeShort(types.length);
            for (int type : types) {
                body.writeInt(type);
            }
        });
    }

    /** Binds the unnamed portal, with text both ways, and fetches all its rows. */
    Messages execute(String name, List<@Nullable String> values) {
        message('B', body -> {
            strings(body, "", name);
            body.writeShort(0);
            body.writeShort(values.size());
            values.forEach(value -> value(body, value));
            body.writeShort(0);
        });
        return message('E', body -> {
            strings(body, "");
            body.writeInt(0);
        });
    }

    Messages sync() {
        return message('S', _ -> {});
    }

    Messages terminate() {
        return message('X', _ -> {});
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }

    private Messages message(char type, Consumer<ByteArrayDataOutput> writer) {
        bytes.writeByte(type);
        return sized(writer);
    }

    private Messages sized(Consumer<ByteArrayDataOutput> writer) {
        ByteArrayDataOutput body = ByteStreams.newDataOutput();
        writer.accept(body);
        byte[] content = body.toByteArray();
        bytes.writeInt(Integer.BYTES + content.length);
        bytes.write(content);
        return this;
    }

    private static void strings(ByteArrayDataOutput body, String... strings) {
        for (String string : strings) {
            body.write(string.getBytes(UTF_8));
            body.writeByte(0);
        }
    }

    private static void value(ByteArrayDataOutput body, @Nullable String value) {
        if (value == null) {
            body.writeInt(-1);
        } else {
            byte[] text = value.getBytes(UTF_8);
            body.writeInt(text.length);
            body.write(text);
        }
    }
}
