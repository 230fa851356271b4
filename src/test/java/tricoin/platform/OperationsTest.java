package tricoin.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.startsWith;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.vertx.http.runtime.QuarkusErrorHandler;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jboss.logmanager.ExtLogRecord;
import org.junit.jupiter.api.Test;
import tricoin.testing.Visitor;

@QuarkusTest
class OperationsTest {
    @Inject
    DataSource database;

    @Test
    void thereAreNoMetricsWithoutAToken() {
        for (String path : List.of("/q/metrics", "/q/metrics/", "//q/./%6detrics")) {
            RestAssured.given().urlEncodingEnabled(false).get(path).then().statusCode(404);
        }
        Visitor.administrator().api().get("/q/metrics").then().statusCode(404);
    }

    @Test
    void behindAProxyOnThisMachineLinksAndCookiesAreForHttps() {
        Map<String, String> forwarded = Map.of("X-Forwarded-Proto", "https", "X-Forwarded-Host", "tricoin.example.org");

        Visitor.administrator()
                .api()
                .headers(forwarded)
                .post("/api/invitations")
                .then()
                .body("url", startsWith("https://tricoin.example.org/join/"));
        RestAssured.given().headers(forwarded).get("/sign-in").then().header("Set-Cookie", containsString("Secure"));
    }

    @Test
    void aDatabaseErrorDoesNotQuoteTheRow() throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            assertThatThrownBy(() -> statement.execute("insert into account (email) values ('confidential')"))
                    .hasMessageContaining("not-null")
                    .hasMessageNotContaining("confidential");
        }
    }

    @Test
    void theLogGetsNoAddressAndOneLineForAnOutage() {
        DiscreetLog filter = new DiscreetLog();
        ExtLogRecord failed = new ExtLogRecord(Level.SEVERE, "HTTP Request to /join/SECRET failed", "");
        failed.setLoggerName(QuarkusErrorHandler.class.getName());

        assertThat(filter.isLoggable(failed)).isTrue();
        assertThat(failed.getFormattedMessage()).doesNotContain("SECRET");
        assertThat(Stream.generate(OperationsTest::outage).limit(10).filter(filter::isLoggable))
                .hasSize(1);
    }

    @Test
    void aConnectionThatIsLostAtCommitIsAnOutage() {
        assertThatThrownBy(() -> QuarkusTransaction.requiringNew().call(() -> {
                    try (Connection connection = database.getConnection();
                            Statement statement = connection.createStatement()) {
                        return statement.execute("""
                                create function pg_temp.cut() returns trigger language plpgsql
                                  as 'begin perform pg_terminate_backend(pg_backend_pid()); return null; end';
                                create temporary table doomed (id int);
                                create constraint trigger cut after insert on doomed initially deferred
                                  for each row execute function pg_temp.cut();
                                insert into doomed values (1)""");
                    }
                }))
                .matches(Outages::isOutage);
    }

    private static ExtLogRecord outage() {
        ExtLogRecord record = new ExtLogRecord(Level.SEVERE, "Polling failed", "");
        record.setThrown(new IllegalStateException(new SQLException("Connection refused", "08001")));
        return record;
    }
}
