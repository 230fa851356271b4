package tricoin.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tricoin.testing.Eventually;
import tricoin.testing.Team;

/** The unpacked archive, run by an ordinary user from a path with spaces. */
@Tag("process")
class ReleaseTest {
    @AutoClose
    private final Machine machine = new Machine();

    ReleaseTest() throws IOException {}

    @Test
    void itIsSetUpFromALinkAndGuardsItsFolderAndItsDatabase() throws IOException {
        Map<String, String> settings = machine.embedded("data folder");
        Path home = Path.of(settings.get("TRICOIN_HOME"));
        settings.put("TRICOIN_ADMIN_PASSWORD", "short");
        machine.launch(settings).isRefusedBriefly("TRICOIN_ADMIN_PASSWORD");

        settings.keySet().removeIf(name -> name.startsWith("TRICOIN_ADMIN"));
        Run app = machine.launch(settings).ready();
        Eventually.until("the set-up link is printed", 10, () -> app.log().contains("/set-up/"));
        assertThat(app.client()
                        .submit(link(app.log()), Machine.ADMINISTRATOR, "soon forgotten")
                        .statusCode())
                .isEqualTo(303);
        assertThat(Files.getOwner(home).getName()).isNotEqualTo("root");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                .isEqualTo("rwx------");
        machine.launch(settings).isRefusedBriefly("Another Tricoin is already using " + home);

        String reset = link(machine.launch(settings, "reset-password", Machine.ADMINISTRATOR)
                .succeeds());
        assertThat(app.client().submit(reset, "", Machine.PASSWORD).statusCode())
                .isEqualTo(303);
        Client user = app.administrator();
        long dataset = user.upload(Survey.csv(100));

        ProcessHandle postmaster = app.postmaster().orElseThrow();
        postmaster.destroyForcibly();
        Eventually.until("the death is noticed", 20, () -> app.log().contains("Starting it again"));
        Eventually.until("the app recovers", 30, () -> user.get("/api/account").statusCode() == 200);
        assertThat(user.fits(user.start(Survey.rate(dataset)))
                        .get(0)
                        .get("trials")
                        .asInt())
                .isEqualTo(100);

        assertThatThrownBy(() -> app.embeddedDatabase()
                        .texts("insert into account (email) values ('" + Survey.OBSERVATION + "')"))
                .hasMessageContaining("not-null");
        app.terminate();
        assertThat(app.postmaster()).isEmpty();
        assertThat(machine.temporary).isEmptyDirectory();
        assertThat(app.log() + Files.readString(home.resolve("postgres.log")))
                .contains("not-null")
                .doesNotContain(
                        Survey.OBSERVATION,
                        Machine.PASSWORD,
                        user.token(),
                        Team.secretOf(reset),
                        Files.readString(home.resolve("postgres-password")));

        assertThat(machine.launch(settings, "reset-password", Machine.ADMINISTRATOR)
                        .succeeds())
                .contains("/reset/");
        assertThat(app.postmaster()).isEmpty();
    }

    @Test
    void aPortInUseIsRefusedAndLeavesNoDatabaseRunning() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Map<String, String> settings = machine.embedded("data");
            settings.put("QUARKUS_HTTP_PORT", Integer.toString(taken.getLocalPort()));
            Run app = machine.launch(settings);

            app.isRefusedBriefly("QUARKUS_HTTP_PORT");
            assertThat(app.postmaster()).isEmpty();
        }
    }

    @Test
    void aBadSettingIsRefusedAndLeavesNoDatabaseRunning() throws IOException {
        Map<String, String> settings = machine.embedded("data");
        settings.put("TRICOIN_WORKERS", "many");
        Run app = machine.launch(settings);

        app.isRefusedBriefly("TRICOIN_WORKERS cannot be \"many\"");
        assertThat(app.postmaster()).isEmpty();
    }

    private static String link(String printed) {
        return Pattern.compile("http://\\S+")
                .matcher(printed)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
