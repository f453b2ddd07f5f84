package dev.bottlenose.gatling;

import dev.bottlenose.evidence.ErrorKind;
import io.gatling.commons.stats.Status;
import io.gatling.core.actor.ActorRef;
import io.gatling.core.controller.Controller;
import io.gatling.core.session.GroupBlock;
import io.gatling.core.stats.StatsEngine;
import java.util.Locale;
import scala.Option;
import scala.collection.immutable.List;

/** Passes everything on to Gatling's own statistics, and tells the pass of each failure. */
record CountingStats(StatsEngine gatling, Pass pass) implements StatsEngine {
    @Override
    public void logResponse(
            String scenario,
            List<String> groups,
            String request,
            long start,
            long end,
            Status status,
            Option<String> code,
            Option<String> message) {
        gatling.logResponse(scenario, groups, request, start, end, status, code, message);
        if (message.isDefined()) {
            ErrorKind kind = kindOf(message.get().toLowerCase(Locale.ROOT));
            boolean refused = kind == ErrorKind.STATUS && code.isDefined();
            pass.failed(kind, request, refused ? "answered " + code.get() : "failed: " + message.get());
        }
    }

    @Override
    public void logRequestCrash(String scenario, List<String> groups, String request, String error) {
        gatling.logRequestCrash(scenario, groups, request, error);
        pass.failed(ErrorKind.PROTOCOL, request, "could not be built: " + error);
    }

    /** Gatling gives a failure only as text: the check's name, or the exception's. */
    private static ErrorKind kindOf(String message) {
        if (message.startsWith("status.")) {
            return ErrorKind.STATUS;
        } else if (message.startsWith("bodybytes.")) {
            return ErrorKind.CAPTURE;
        } else if (message.contains("assign requested address")) {
            return ErrorKind.NO_PORT;
        } else if (message.matches("(?s).*(connect(timeout)?exception|unknownhost|noroute|handshake).*")) {
            return ErrorKind.CONNECT;
        } else if (message.contains("timeout")) {
            return ErrorKind.TIMEOUT;
        }
        return message.matches("(?s).*(close|reset|broken pipe).*") ? ErrorKind.CLOSED : ErrorKind.PROTOCOL;
    }

    @Override
    public void start() {
        gatling.start();
    }

    @Override
    public void stop(ActorRef<Controller.Command> controller, Option<Exception> crash) {
        gatling.stop(controller, crash);
    }

    @Override
    public void logUserStart(String scenario) {
        gatling.logUserStart(scenario);
    }

    @Override
    public void logUserEnd(String scenario) {
        gatling.logUserEnd(scenario);
    }

    @Override
    public void logGroupEnd(String scenario, GroupBlock group, long exit) {
        gatling.logGroupEnd(scenario, group, exit);
    }
}
