package dev.bottlenose.rig;

import com.google.common.base.CharMatcher;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.core.NativeQuery;
import org.postgresql.core.Parser;
import org.postgresql.util.PSQLException;
import org.postgresql.util.PSQLState;
import org.postgresql.util.ServerErrorMessage;

/** Runs a file of SQL one statement at a time, so that an error can name its line. */
final class InitScript {
    /** The file is held in memory a few times over. Larger data sets are better made with generate_series. */
    private static final int MAX_MEGABYTES = 32;

    private static final Pattern PREAMBLE = Pattern.compile("(?:\\s++|--.*+|(?s:/\\*.*?\\*/))*+");

    private InitScript() {}

    static void run(Path file, Connection connection) throws SQLException {
        String text = read(file);
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            int offset = 0;
            for (NativeQuery query : split(text)) {
                String sql = query.nativeSql;
                offset = Math.max(offset, text.indexOf(sql, offset));
                try {
                    statement.execute(sql);
                } catch (PSQLException e) {
                    if (PSQLState.isConnectionError(e.getSQLState())) {
                        throw e;
                    }
                    throw located(file, text, offset, sql, e);
                }
                offset += sql.length();
            }
        }
    }

    /** The driver's own splitter knows quotes, dollar quotes, comments and function bodies. */
    private static List<NativeQuery> split(String text) throws SQLException {
        return Parser.parseJdbcSql(text, true, false, true, false, false);
    }

    private static BadInputException located(Path file, String text, int offset, String sql, PSQLException e) {
        ServerErrorMessage error = e.getServerErrorMessage();
        Matcher preamble = PREAMBLE.matcher(sql);
        int start = preamble.lookingAt() ? preamble.end() : 0;
        int position = offset + (error != null && error.getPosition() > 0 ? error.getPosition() - 1 : start);
        int line = 1 + CharMatcher.is('\n').countIn(text.substring(0, Math.min(position, text.length())));
        return new BadInputException(file + ":" + line + ": " + (error == null ? e.getMessage() : error.getMessage()));
    }

    private static String read(Path file) {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new BadInputException(
                        file + " is larger than " + MAX_MEGABYTES + " MB, the limit for SQL files.");
            }
            return CharMatcher.is('\uFEFF').trimLeadingFrom(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new BadInputException(file + " is not UTF-8 text.");
        } catch (IOException e) {
            throw new BadInputException("Cannot read the SQL file " + file + ": " + e);
        }
    }
}
