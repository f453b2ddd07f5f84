package dev.bottlenose.sense;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Function;

/** One file, copied at both edges of a window and parsed afterwards. */
final class Counter implements Window.Source {
    private final KernelFile file;
    private Optional<ByteBuffer> before = Optional.empty();
    private Optional<ByteBuffer> after = Optional.empty();

    Counter(KernelFile file) {
        this.file = file;
    }

    @Override
    public void start() {
        before = file.bytes();
    }

    @Override
    public void stop() {
        after = file.bytes();
    }

    Optional<String> before() {
        return before.map(KernelFile::decode);
    }

    Optional<String> after() {
        return after.map(KernelFile::decode);
    }

    /** How much the number after {@code key} grew. */
    Optional<Long> growth(String key) {
        return growth(text -> Fields.number(text, key));
    }

    Optional<Long> growth(Function<String, Optional<Long>> parser) {
        return binaryGrowth(bytes -> parser.apply(KernelFile.decode(bytes)));
    }

    /** Empty for a counter that fell: it was reset, and what it had counted is lost. */
    Optional<Long> binaryGrowth(Function<ByteBuffer, Optional<Long>> parser) {
        return before.flatMap(parser)
                .flatMap(first -> after.flatMap(parser).map(last -> last - first))
                .filter(growth -> growth >= 0);
    }

    @Override
    public void close() {
        file.close();
    }
}
