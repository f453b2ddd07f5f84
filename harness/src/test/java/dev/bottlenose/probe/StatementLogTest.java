package dev.bottlenose.probe;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class StatementLogTest {
    private static List<List<String>> sqlOf(String log) {
        return new StatementLog("m4rk")
                .transactions(log, "shop").stream()
                        .map(transaction ->
                                transaction.stream().map(Statement::sql).toList())
                        .toList();
    }

    @Test
    void keepsEachSessionsTransactionTogether() {
        assertThat(sqlOf("""
                m4rk|1|shop|LOG:  statement: begin
                m4rk|2|shop|LOG:  execute <unnamed>: select 2
                m4rk|1|shop|LOG:  execute S_1/C_2: savepoint a
                m4rk|1|shop|LOG:  execute fetch from S_1/C_2: savepoint a
                m4rk|1|shop|LOG:  statement: rollback to a
                m4rk|2|shop|LOG:  statement: BEGIN; select 3; COMMIT;
                m4rk|1|shop|LOG:  execute S_2: COMMIT
                """))
                .containsExactly(
                        List.of("begin", "savepoint a", "rollback to a", "COMMIT"),
                        List.of("select 2"),
                        List.of("BEGIN; select 3; COMMIT;"));
    }

    @Test
    void leavesOutWhatBelongsToNoFinishedRequest() {
        assertThat(sqlOf("""
                older|1|shop|LOG:  statement: select 'an earlier recording'
                m4rk|2|other|LOG:  statement: select 'another database'
                m4rk|3|shop|LOG:  statement: SET application_name = 'a new connection'
                m4rk|3|shop|LOG:  statement: ;
                m4rk|3|shop|LOG:  statement: select 1
                m4rk|3|shop|LOG:  statement: BEGIN
                m4rk|4|postgres|LOG:  execute <unnamed>: SELECT 'end of m4rk'
                m4rk|3|shop|LOG:  statement: COMMIT
                """)).containsExactly(List.of("select 1"));
    }

    @Property(seed = "1", tries = 200)
    void aParameterComesBackWhateverItHolds(
            @ForAll @Size(min = 1, max = 4)
                    List<@Chars({'\'', '\n', '\t', ',', ' ', '$', '2', '=', '|'}) String> values) {
        String parameters = IntStream.range(0, values.size())
                .mapToObj(i -> "$" + (i + 1) + " = '"
                        + values.get(i).replace("'", "''").replace("\n", "\n\t") + "'")
                .collect(joining(", "));

        assertThat(new StatementLog("m4rk")
                        .transactions(
                                "m4rk|1|shop|LOG:  execute S_1: call\nm4rk|1|shop|DETAIL:  Parameters: " + parameters
                                        + "\n",
                                "shop"))
                .containsExactly(List.of(new Statement("call", values)));
    }

    @Test
    void readsTheParametersOfServersBeforeVersion17() {
        assertThat(new StatementLog("m4rk").transactions("""
                m4rk|1|shop|LOG:  execute S_1: select $1
                m4rk|1|shop|DETAIL:  parameters: $1 = 'a'
                """, "shop"))
                .containsExactly(List.of(new Statement("select $1", List.of("a"))));
    }
}
