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
import dev.bottlenose.scenario.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A run whose routes need a network namespace of its own, as firewall rules do. The whole engine is started again in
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

    private record Order(Plan plan, Path folder) {}

    private PrivateRun() {}

    static void carryOut(Plan plan, Path folder, Processes processes, Progress progress) throws IOException {
        PrivateNetwork.unavailable().ifPresent(reason -> {
            throw new UnavailableException(reason);
        });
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
            Json.MAPPER.writeValue(child.stdin(), new Order(plan, folder));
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
            Run.carryOut(order.plan(), order.folder(), stoppable.processes(), progress, stoppable::isStopping);
        } catch (BadInputException | UnavailableException | RunFailedException e) {
            send(
                    e instanceof BadInputException
                            ? Kind.BAD_INPUT
                            : e instanceof UnavailableException ? Kind.UNAVAILABLE : Kind.FAILED,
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
