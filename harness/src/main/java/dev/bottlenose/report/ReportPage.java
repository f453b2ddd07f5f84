package dev.bottlenose.report;

import com.google.common.base.Splitter;
import com.google.common.net.PercentEscaper;
import dev.bottlenose.report.Html.Figure;
import dev.bottlenose.report.Html.Grid;
import dev.bottlenose.result.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that report.mustache shows of a result. */
record ReportPage(
        @Nullable String failure,
        Panel answers,
        List<Panel> advice,
        List<Section> sections,
        List<Facts> setup,
        String command) {

    /** What each panel of the first screen has room for; the rest unfolds. */
    private static final int FIRST_SCREEN_ANSWERS = 4;

    private static final int FIRST_SCREEN_ADVICE = 3;

    /** Beyond this many cells, the sections that grow with each cell start folded, and the sweeps tell the story. */
    private static final int MANY_CELLS = 16;

    static String of(Result result) {
        Findings findings = Findings.of(result);
        String started = result.startedAt().replaceFirst("T(\\d\\d:\\d\\d).*Z$", " $1 UTC");
        return Html.render(
                "report",
                result.scenario(),
                started + " · " + Figures.duration(result.seconds()) + " · " + Setup.machine(result.machine()),
                new ReportPage(
                        result.failure(),
                        Panel.of("Result", findings.answers(), FIRST_SCREEN_ANSWERS),
                        List.of(
                                Panel.of("How far to trust it", findings.trust(), FIRST_SCREEN_ADVICE),
                                Panel.of("What to do next", findings.fixes(), FIRST_SCREEN_ADVICE)),
                        sections(result, findings),
                        setup(result),
                        result.command()));
    }

    private static List<Section> sections(Result result, Findings findings) {
        Charts charts = new Charts(result);
        boolean few = result.cells().size() <= MANY_CELLS;
        return Stream.of(
                        new Section("Which path", "", true, "findings", findings.paths()),
                        new Section("Side by side", "", true, "grids", Grid.all(Studies.tables(result))),
                        Section.charts(
                                "Sweeps",
                                "A hollow point was limited by something other than the app. Point at one for its"
                                        + " verdict.",
                                true,
                                Sweeps.of(result.cells(), charts)),
                        Section.charts(
                                "Throughput",
                                "Whiskers are 95% intervals and dots are launches. A pale bar was limited by something"
                                        + " other than the app.",
                                few,
                                charts.throughput()),
                        new Section("Every cell", "", few, "grids", Grid.all(CellTables.cells(result))),
                        new Section("What limited each cell", "", few, "cards", VerdictCard.all(result)),
                        new Section("Also measured", "", few, "findings", findings.details()),
                        Section.charts("Where each request's CPU went", "", few, charts.cpuPerRequest()),
                        Section.charts(
                                "Latency by percentile",
                                "At saturation, latency is mostly queueing. It compares apps only at a fixed rate that"
                                        + " both met.",
                                few,
                                charts.latency()),
                        Section.charts(
                                "Warm-up",
                                "A line for each launch. At a hollow point the app was not yet pinned to its CPUs.",
                                true,
                                charts.warmUp()),
                        new Section("Flame graphs and other reports", "", true, "links", links(result)))
                .filter(section -> section.content().values().stream().noneMatch(List::isEmpty))
                .toList();
    }

    private static List<Link> links(Result result) {
        Names names = new Names(result);
        List<Link> links = new ArrayList<>();
        result.profileDifferences()
                .forEach(difference -> links.add(Link.to(
                        "Differential flame graph " + Details.between(difference, result, names),
                        difference.flameGraph())));
        result.profiles().forEach(profile -> {
            String cell = names.of(result.cells().get(profile.cell()));
            links.add(Link.to("Flame graph of " + cell, profile.flameGraph()));
            links.add(Link.to("JFR recording of " + cell, profile.jfr()));
        });
        result.attachments().forEach(attachment -> links.add(Link.to(attachment.title(), attachment.file())));
        return links;
    }

    private static List<Facts> setup(Result result) {
        Map<String, String> machine = new LinkedHashMap<>(Setup.facts(result.machine()));
        if (result.sensorCores() != null) {
            machine.put("cost of sensors", Figures.percent(result.sensorCores()) + " of a core");
        }
        return List.of(
                Facts.of("Machine", machine),
                Facts.of("Versions", new TreeMap<>(result.versions())),
                Facts.of("Settings", new TreeMap<>(result.settings())));
    }

    record Panel(String title, List<Finding> first, List<Finding> more, int moreCount) {
        static Panel of(String title, List<Finding> findings, int room) {
            int shown = Math.min(room, findings.size());
            return new Panel(
                    title,
                    findings.subList(0, shown),
                    findings.subList(shown, findings.size()),
                    findings.size() - shown);
        }
    }

    /** A part of the page. Its content is keyed by the name of the template block that draws it. */
    record Section(String title, String lead, boolean open, Map<String, List<?>> content) {
        Section(String title, String lead, boolean open, String block, List<?> items) {
            this(title, lead, open, Map.of(block, items));
        }

        static Section charts(String title, String lead, boolean open, List<Chart> charts) {
            return new Section(title, lead, open, "figures", Figure.all(charts));
        }
    }

    record Link(String title, String href) {
        /** Whatever the file is called, the link is a relative path, never a script or another site. */
        static Link to(String title, String file) {
            return new Link(
                    title,
                    Splitter.on('/')
                            .splitToStream(file)
                            .map(new PercentEscaper("-_.", false)::escape)
                            .collect(Collectors.joining("/", "./", "")));
        }
    }

    record Facts(String title, List<Fact> facts) {
        static Facts of(String title, Map<String, String> facts) {
            return new Facts(
                    title,
                    facts.entrySet().stream()
                            .map(fact -> new Fact(fact.getKey(), fact.getValue()))
                            .toList());
        }
    }

    record Fact(String name, String value) {}
}
