package dev.bottlenose.probe;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A statement as an app sent it.
 *
 * @param values of {@code $1}, {@code $2} and so on, as text, also where the app sent them in binary
 */
public record Statement(String sql, List<@Nullable String> values) {
    /** The simple protocol allows several commands in one statement. */
    private static final Pattern OPENS = pattern("(^|;)\\s*(BEGIN|START\\s+TRANSACTION)\\b");

    private static final Pattern CLOSES =
            pattern("(^|;)\\s*(COMMIT|END|ROLLBACK|ABORT)(\\s+(WORK|TRANSACTION))?[\\s;]*$");
    private static final Pattern SETS_MODE = pattern("^\\s*(BEGIN|START|SET)\\b");
    private static final Pattern READ_WRITE = pattern("\\bREAD\\s+WRITE\\b");

    boolean opensTransaction() {
        return OPENS.matcher(sql).find() && !closesTransaction();
    }

    boolean closesTransaction() {
        return CLOSES.matcher(sql).find();
    }

    /** Some drivers begin every transaction as READ WRITE, which would lift the replay's ban on writing. */
    String readOnlySql() {
        return SETS_MODE.matcher(sql).find() ? READ_WRITE.matcher(sql).replaceAll("READ ONLY") : sql;
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
