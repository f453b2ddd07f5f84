package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;

/** An HdrHistogram of microseconds, held in its compressed Base64 form. */
public record Latencies(@JsonValue String encoded) {
    public static final int SIGNIFICANT_DIGITS = 3;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Latencies {}

    public static Latencies of(Histogram micros) {
        ByteBuffer buffer = ByteBuffer.allocate(micros.getNeededByteBufferCapacity());
        int length = micros.encodeIntoCompressedByteBuffer(buffer);
        return new Latencies(Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length)));
    }

    /** One histogram of all the parts' values. Percentiles cannot be averaged; histograms can be added. */
    public static Histogram merge(List<Latencies> parts) {
        Histogram sum = new Histogram(SIGNIFICANT_DIGITS);
        parts.forEach(part -> sum.add(part.micros()));
        return sum;
    }

    public Histogram micros() {
        try {
            return Histogram.decodeFromCompressedByteBuffer(
                    ByteBuffer.wrap(Base64.getDecoder().decode(encoded)), 0);
        } catch (DataFormatException e) {
            throw new IllegalArgumentException("a latency histogram is damaged", e);
        }
    }
}
