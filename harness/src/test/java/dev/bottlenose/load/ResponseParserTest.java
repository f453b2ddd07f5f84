package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.net.ProtocolException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ResponseParserTest {
    private static final List<Integer> WHOLE = List.of(Integer.MAX_VALUE);

    record Response(String wire, String outcome) {}

    @Property(seed = "1", tries = 500)
    void findsStatusBodyAndEndHoweverTheBytesAreSplit(
            @ForAll("responses") Response response,
            @ForAll @Size(min = 1, max = 8) List<@IntRange(min = 1, max = 40) Integer> reads) {
        assertThat(parse(response.wire() + "next", reads, false)).isEqualTo(response.outcome() + ", then next");
    }

    @Property(seed = "2", tries = 1000)
    void judgesADamagedResponseTheSameHoweverItIsSplit(
            @ForAll("responses") Response response,
            @ForAll @IntRange(max = 2000) int at,
            @ForAll byte damage,
            @ForAll @Size(min = 1, max = 8) List<@IntRange(min = 1, max = 40) Integer> reads) {
        var wire = new StringBuilder(response.wire());
        wire.setCharAt(at % wire.length(), (char) (damage & 0xff));

        assertThat(parse(wire.toString(), reads, false)).isEqualTo(parse(wire.toString(), WHOLE, false));
    }

    @Example
    void expectsNoBodyAfterHead204Or304() {
        assertThat(parse("HTTP/1.1 200\r\nContent-Length: 5\r\n\r\n", WHOLE, true))
                .isEqualTo("200 [] kept, then ");
        assertThat(parse("HTTP/1.1 204\r\n\r\n")).isEqualTo("204 [] kept, then ");
        assertThat(parse("HTTP/1.1 304\r\nContent-Length: 5\r\n\r\n")).isEqualTo("304 [] kept, then ");
    }

    @Example
    void keepsAnHttp10ConnectionOnlyWhenAsked() {
        assertThat(parse("HTTP/1.0 204\r\n\r\n")).contains("closed");
        assertThat(parse("HTTP/1.0 204\r\nConnection: Keep-Alive\r\n\r\n")).contains("kept");
    }

    @Example
    void refusesBadFramingAndWhatPassesALimit() {
        String chunked = "HTTP/1.1 200\r\nTransfer-Encoding: chunked\r\n\r\n";
        assertThat(parse("HTTP/1.1 OK\r\n")).contains("without a status");
        assertThat(parse("HTTP/1.1 200\r\nContent-Length: -1\r\n")).contains("bad Content-Length");
        assertThat(parse("HTTP/1.1 200\r\nContent-Length: 99999999999999999999\r\n"))
                .contains("bad Content-Length");
        assertThat(parse("HTTP/1.1 200\r\nContent-Length: 1\r\nContent-Length: 2\r\n"))
                .contains("bad Content-Length");
        assertThat(parse(chunked + "z\r\n")).contains("bad chunk size");
        assertThat(parse(chunked + "1\r\nab\r\n")).contains("longer than");
        assertThat(parse("HTTP/1.1 100\r\n\r\n".repeat(20_000))).contains("256 KiB");
        assertThat(parse("HTTP/1.1 200\r\n\r\n" + "x".repeat(5 << 20))).contains("4 MiB");
    }

    @Provide
    Arbitrary<Response> responses() {
        return Combinators.combine(
                        Arbitraries.of(
                                "", "HTTP/1.1 100 Continue\r\n\r\n", "HTTP/1.1 103\r\nConnection: close\r\n\r\n"),
                        Arbitraries.of(200, 201, 404, 500),
                        Arbitraries.strings().withChars("content-length: 1").ofMaxLength(300),
                        Arbitraries.strings().withChars("a0\r\n\u00ff").ofMaxLength(200),
                        Arbitraries.integers().between(0, 50),
                        Arbitraries.of(true, false))
                .as((interim, status, other, body, chunk, close) -> new Response(
                        interim + "HTTP/1.1 " + status + " Reason\r\nX-" + other + ": y\r\n"
                                + (close ? "CONNECTION: Close\r\n" : "") + framed(body, chunk),
                        status + " [" + body + "] " + (close ? "closed" : "kept")));
    }

    private static String framed(String body, int chunkSize) {
        if (chunkSize == 0) {
            return "content-Length:  " + body.length() + " \r\n\r\n" + body;
        }
        var wire = new StringBuilder("Transfer-Encoding: gzip, chunked\r\n\r\n");
        for (String chunk : Splitter.fixedLength(chunkSize).omitEmptyStrings().split(body)) {
            wire.append(
                    Integer.toHexString(chunk.length()) + (chunkSize % 2 == 0 ? ";a=b" : "") + "\r\n" + chunk + "\r\n");
        }
        return wire + "0\r\n" + (chunkSize % 3 == 0 ? "Trailer: x\r\n" : "") + "\r\n";
    }

    private static String parse(String wire) {
        return parse(wire, WHOLE, false);
    }

    private static String parse(String wire, List<Integer> reads, boolean head) {
        var parser = new ResponseParser();
        parser.expect(head, true);
        ByteBuf all = Unpooled.wrappedBuffer(wire.getBytes(ISO_8859_1));
        try {
            for (int i = 0; all.isReadable(); i++) {
                ByteBuf read = all.readSlice(Math.min(all.readableBytes(), reads.get(i % reads.size())));
                if (parser.feed(read)) {
                    return parser.status() + " [" + new String(parser.body(), ISO_8859_1) + "] "
                            + (parser.keepAlive() ? "kept" : "closed") + ", then " + read.toString(ISO_8859_1)
                            + all.toString(ISO_8859_1);
                }
            }
            return "unfinished";
        } catch (ProtocolException e) {
            return e.getMessage();
        }
    }
}
