package dev.bottlenose.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one database's statements out of PostgreSQL's log, as written with {@code log_statement = all}. */
final class StatementLog {
    /** "execute fetch from" only continues a statement, whose replay fetches all rows at once. */
    private static final Pattern STATEMENT =
            Pattern.compile("LOG:  (?:statement|execute (?!fetch from )[^\\n]*?): (.*)", Pattern.DOTALL);

    private static final Pattern PARAMETERS = Pattern.compile("DETAIL:  [Pp]arameters: (.*)", Pattern.DOTALL);
    private static final Pattern VALUE = Pattern.compile("\\G(?:, )?\\$\\d+ = (?:NULL|'((?:[^']++|'')*+)')");

    /** What a pool sends to set up or to check a connection belongs to no request. */
    private static final Pattern HOUSEKEEPING =
            Pattern.compile("SET (application_name|extra_float_digits) = [^;]*|[\\s;]*");

    private record Entry(String session, String message) {}

    private final String mark;

    /** @param mark a word that tells this recording's lines from all others */
    StatementLog(String mark) {
        this.mark = mark;
    }

    /** The {@code log_line_prefix} that {@link #transactions} expects. */
    String linePrefix() {
        return mark + "|%p|%d|";
    }

    /** A statement that is left out of the result, and after which the log is not read. */
    String endStatement() {
        return "SELECT 'end of " + mark + "'";
    }

    /**
     * The statements in the order in which their transactions began; one outside any transaction stands alone. A
     * transaction that had not ended with the recording is left out.
     */
    List<List<Statement>> transactions(String log, String database) {
        List<Entry> entries = entries(log, database);
        List<List<Statement>> transactions = new ArrayList<>();
        Map<String, List<Statement>> open = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Matcher sql = STATEMENT.matcher(entry.message());
            if (!sql.matches() || HOUSEKEEPING.matcher(sql.group(1)).matches()) {
                continue;
            }
            // PostgreSQL writes a message and its detail in one piece.
            var statement =
                    new Statement(sql.group(1), i + 1 < entries.size() ? values(entries.get(i + 1)) : List.of());
            List<Statement> transaction = open.get(entry.session());
            if (transaction == null) {
                transaction = new ArrayList<>();
                transactions.add(transaction);
            }
            transaction.add(statement);
            if (statement.opensTransaction()) {
                open.put(entry.session(), transaction);
            } else if (statement.closesTransaction()) {
                open.remove(entry.session());
            }
        }
        transactions.removeIf(open::containsValue);
        return transactions;
    }

    private List<Entry> entries(String log, String database) {
        Pattern line = Pattern.compile(
                Pattern.quote(mark) + "\\|(\\d+)\\|" + Pattern.quote(database) + "\\|(.*)", Pattern.DOTALL);
        List<Entry> entries = new ArrayList<>();
        // A line break within a message is followed by a tab.
        for (String text : log.split("\n(?!\t)", -1)) {
            if (text.endsWith(endStatement())) {
                break;
            }
            Matcher entry = line.matcher(text);
            if (entry.matches() && !entry.group(2).contains(mark)) {
                entries.add(new Entry(entry.group(1), entry.group(2).replace("\n\t", "\n")));
            }
        }
        return entries;
    }

    private static List<@Nullable String> values(Entry next) {
        List<@Nullable String> values = new ArrayList<>();
        Matcher parameters = PARAMETERS.matcher(next.message());
        if (parameters.matches()) {
            Matcher value = VALUE.matcher(parameters.group(1));
            while (value.find()) {
                values.add(value.group(1) == null ? null : value.group(1).replace("''", "'"));
            }
        }
        return values;
    }
}
