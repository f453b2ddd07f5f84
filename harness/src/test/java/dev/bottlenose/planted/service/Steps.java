package dev.bottlenose.planted.service;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/** What a request can be made to do. Each step is written {@code name=amount}. */
final class Steps {
    interface Step {
        void take() throws Exception;
    }

    /** A boxed long and the reference to it. */
    private static final int BYTES_PER_ENTRY = 28;

    private Steps() {}

    static Step parse(String word, Store store) {
        String[] parts = word.split("=", 2);
        int amount = Integer.parseInt(parts[1]);
        return switch (parts[0]) {
            case "hashThousands" -> hash(amount * 1000);
            case "sleepMillis" -> () -> Thread.sleep(amount);
            case "lockedMillis" -> locked(amount);
            case "failOneIn" -> failOneIn(amount);
            case "cacheMegabytes" -> cache(amount);
            case "garbageKilobytes" -> garbage(amount);
            case "lookups" -> () -> store.lookUp(amount);
            case "scanRows" -> () -> store.scan(amount);
            case "fetchKilobytes" -> () -> store.fetch(amount);
            case "insertRows" -> () -> store.insert(amount);
            case "insertAndTotalRows" -> () -> store.insertAndTotal(amount);
            case "holdConnectionMillis" -> () -> store.holdConnection(amount);
            case "holdTransactionMillis" -> () -> store.holdTransaction(amount);
            case "holdRowMillis" -> () -> store.holdRow(amount);
            default -> throw new IllegalArgumentException("Unknown step: " + word);
        };
    }

    /** A fixed amount of work, where spinning on the clock would get cheaper whenever the thread lost its CPU. */
    private static Step hash(int rounds) {
        AtomicLong last = new AtomicLong(1);
        return () -> {
            long state = last.get();
            for (int round = 0; round < rounds; round++) {
                state ^= state << 13;
                state ^= state >>> 7;
                state ^= state << 17;
            }
            last.set(state);
        };
    }

    private static Step locked(int millis) {
        Object lock = new Object();
        return () -> {
            synchronized (lock) {
                Thread.sleep(millis);
            }
        };
    }

    private static Step failOneIn(int requests) {
        AtomicLong count = new AtomicLong();
        return () -> {
            if (count.incrementAndGet() % requests == 0) {
                throw new IllegalStateException("planted failure");
            }
        };
    }

    /** Small live objects, all of which a full collection has to visit. */
    private static Step cache(int megabytes) {
        Long[] entries = new Long[(megabytes << 20) / BYTES_PER_ENTRY];
        Arrays.setAll(entries, index -> (long) index);
        return () -> entries[ThreadLocalRandom.current().nextInt(entries.length)] = System.nanoTime();
    }

    private static Step garbage(int kilobytes) {
        AtomicReference<byte[]> last = new AtomicReference<>();
        return () -> {
            for (int made = 0; made < kilobytes; made++) {
                last.setPlain(new byte[1024]);
            }
        };
    }
}
