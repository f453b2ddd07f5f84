package dev.bottlenose.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.PrivateNetwork;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Home;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A run whose routes need a network namespace of its own, as firewall rules and most paths do. The whole engine is started again in
 * there: it reads the plan from its standard input, and reports one JSON message a line.
 */
public final class PrivateRun {
    private enum Kind {
        STATUS,
        PRINT,
        BAD_INPUT,
        UNAVAILABLE,
        FAILED,
        DONE
    }

    private record Message(Kind kind, String text, String detail, Duration left) {}

    private record Order(Arrangement arrangement, Path folder) {}

    private PrivateRun() {}

    static void carryOut(Arrangement arrangement, Path folder, Processes processes, Progress progress)
            throws IOException {
        List<String> jvmArgs =
                Optional.ofNullable(System.getProperty(Home.PROPERTY))
                        .map(home -> "-D" + Home.PROPERTY + "=" + home)
                        .stream()
                        .toList();
        Command engine = Command.java(
                "private-run",
                PrivateRun.class,
                Stream.concat(Stream.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"), jvmArgs.stream())
                        .toList(),
                List.of());
        try (Child child = processes.start(PrivateNetwork.enter(engine.withPipes()))) {
            Json.MAPPER.writeValue(child.stdin(), new Order(arrangement, folder));
            for (var messages = Json.MAPPER.readerFor(Message.class).<Message>readValues(child.stdout());
                    messages.hasNext(); ) {
                Message message = messages.next();
                switch (message.kind()) {
                    case STATUS -> progress.status(message.text(), message.detail(), message.left());
                    case PRINT -> progress.print(message.text());
                    case BAD_INPUT -> throw new BadInputException(message.text());
                    case UNAVAILABLE -> throw new UnavailableException(message.text());
                    case FAILED -> throw new RunFailedException(message.text());
                    case DONE -> {
                        return;
                    }
                }
            }
            throw child.failure("ended early");
        }
    }

    public static void main(String[] args) throws IOException {
        Order order = Json.MAPPER.readValue(System.in, Order.class);
        Progress progress = new Progress() {
            @Override
            public void status(String phase, String detail, Duration left) {
                send(new Message(Kind.STATUS, phase, detail, left));
            }

            @Override
            public void print(String text) {
                send(Kind.PRINT, text);
            }
        };
        try (Stoppable stoppable = new Stoppable(order.folder())) {
            Run.carryOut(order.arrangement(), order.folder(), stoppable.processes(), progress, stoppable::isStopping);
        } catch (BadInputException | UnavailableException | UncheckedIOException | RunFailedException e) {
            send(
                    e instanceof BadInputException
                            ? Kind.BAD_INPUT
                            : e instanceof RunFailedException ? Kind.FAILED : Kind.UNAVAILABLE,
                    String.valueOf(e.getMessage()));
            return;
        }
        send(Kind.DONE, "");
    }

    private static void send(Kind kind, String text) {
        send(new Message(kind, text, "", Duration.ZERO));
    }

    private static void send(Message message) {
        System.out.writeBytes((Json.MAPPER.writeValueAsString(message) + "\n").getBytes(UTF_8));
        System.out.flush();
    }
}
