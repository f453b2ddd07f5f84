package dev.bottlenose.load;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.net.ProtocolException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the status and the end of an HTTP/1.x response, however its bytes are split. It looks only at the three
 * headers that frame a response, skips the body unless asked to keep it, and allocates nothing while it does.
 */
final class ResponseParser {
    static final int MAX_HEAD_BYTES = 256 << 10;
    static final int MAX_KEPT_BODY_BYTES = 4 << 20;

    private enum Part {
        STATUS,
        HEADER,
        BODY,
        BODY_UNTIL_CLOSE,
        CHUNK_SIZE,
        CHUNK,
        CHUNK_END,
        TRAILER,
        DONE
    }

    private final Line line = new Line();
    private Part part = Part.DONE;
    private boolean headRequest;
    private @Nullable ByteBuf body;
    private int headBytes;
    private int status;
    private boolean keepAlive;
    private boolean encoded;
    private boolean chunked;
    private long remaining;

    /** Gets ready for the answer to a request. */
    void expect(boolean headRequest, boolean keepBody) {
        this.headRequest = headRequest;
        body = keepBody ? Unpooled.buffer() : null;
        part = Part.STATUS;
        headBytes = 0;
        line.clear();
    }

    /** Consumes bytes up to the end of the response, and returns whether it was reached. */
    boolean feed(ByteBuf in) throws ProtocolException {
        while (part != Part.DONE && in.isReadable()) {
            switch (part) {
                case BODY -> readCounted(in, Part.DONE);
                case CHUNK -> readCounted(in, Part.CHUNK_END);
                case BODY_UNTIL_CLOSE -> readBody(in, in.readableBytes());
                default -> readLine(in);
            }
        }
        return part == Part.DONE;
    }

    /** Whether the connection's close is what ends this response. */
    boolean endsAtClose() {
        return part == Part.BODY_UNTIL_CLOSE;
    }

    boolean hasBegun() {
        return part != Part.STATUS || headBytes > 0;
    }

    int status() {
        return status;
    }

    boolean keepAlive() {
        return keepAlive;
    }

    byte[] body() {
        return ByteBufUtil.getBytes(body == null ? Unpooled.EMPTY_BUFFER : body);
    }

    private void readCounted(ByteBuf in, Part next) throws ProtocolException {
        int length = (int) Math.min(remaining, in.readableBytes());
        readBody(in, length);
        remaining -= length;
        if (remaining == 0) {
            part = next;
        }
    }

    private void readBody(ByteBuf in, int length) throws ProtocolException {
        if (body == null) {
            in.skipBytes(length);
        } else if (length > MAX_KEPT_BODY_BYTES - body.readableBytes()) {
            throw new ProtocolException("a body of more than 4 MiB, too large to capture from");
        } else {
            body.writeBytes(in, length);
        }
    }

    private void readLine(ByteBuf in) throws ProtocolException {
        int before = in.readerIndex();
        boolean whole = line.readFrom(in);
        headBytes += in.readerIndex() - before;
        if (part == Part.STATUS && !line.couldBe("http/1.")) {
            throw new ProtocolException("something that is not HTTP/1");
        }
        if (headBytes > MAX_HEAD_BYTES) {
            throw new ProtocolException("more than 256 KiB of headers");
        }
        if (whole) {
            part = switch (part) {
                case STATUS -> afterStatus();
                case HEADER -> line.isEmpty() ? afterHeaders() : afterHeader();
                case CHUNK_SIZE -> afterChunkSize();
                case CHUNK_END -> afterChunk();
                default -> line.isEmpty() ? Part.DONE : Part.TRAILER;
            };
            line.clear();
        }
    }

    private Part afterStatus() throws ProtocolException {
        long code = line.number("HTTP/1.x".length(), 10);
        if (code < 100 || code > 999) {
            throw new ProtocolException("a status line without a status");
        }
        status = (int) code;
        keepAlive = !line.startsWith("http/1.0");
        encoded = false;
        chunked = false;
        remaining = -1;
        return Part.HEADER;
    }

    private Part afterHeader() throws ProtocolException {
        if (line.startsWith("content-length:")) {
            long length = line.number("content-length:".length(), 10);
            if (length < 0 || (remaining >= 0 && length != remaining)) {
                throw new ProtocolException("a bad Content-Length");
            }
            remaining = length;
        } else if (line.startsWith("transfer-encoding:")) {
            encoded = true;
            chunked = line.contains("chunked");
        } else if (line.startsWith("connection:")) {
            keepAlive = !line.contains("close") && (keepAlive || line.contains("keep-alive"));
        }
        return Part.HEADER;
    }

    /** The order of these cases is that of RFC 9112, section 6.3. */
    private Part afterHeaders() {
        if (status == 101) {
            keepAlive = false;
            return Part.DONE;
        }
        if (status < 200) {
            return Part.STATUS;
        }
        if (headRequest || status == 204 || status == 304) {
            return Part.DONE;
        }
        if (chunked) {
            return Part.CHUNK_SIZE;
        }
        if (encoded || remaining < 0) {
            keepAlive = false;
            return Part.BODY_UNTIL_CLOSE;
        }
        return remaining == 0 ? Part.DONE : Part.BODY;
    }

    private Part afterChunkSize() throws ProtocolException {
        remaining = line.number(0, 16);
        if (remaining < 0) {
            throw new ProtocolException("a bad chunk size");
        }
        headBytes = 0;
        return remaining == 0 ? Part.TRAILER : Part.CHUNK;
    }

    private Part afterChunk() throws ProtocolException {
        if (!line.isEmpty()) {
            throw new ProtocolException("a chunk longer than its stated size");
        }
        return Part.CHUNK_SIZE;
    }
}
