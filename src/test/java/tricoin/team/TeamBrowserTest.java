package tricoin.team;

import static org.assertj.core.api.Assertions.assertThat;
import static tricoin.testing.Chromium.follow;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tricoin.testing.Chromium;
import tricoin.testing.Visitor;

@Tag("browser")
@QuarkusTest
class TeamBrowserTest {
    @TestHTTPResource
    URI site;

    @Test
    void anAdministratorInvitesANewcomerWhoThenMakesAToken() {
        try (Chromium chromium = new Chromium(site)) {
            Page owner = chromium.signedIn(Visitor.administrator());
            owner.navigate("/workspaces");
            Chromium.inspect(owner, "workspaces");
            owner.fill("#name", "Quality lab");
            follow(owner, "text=Create the workspace");
            follow(owner, "text=Make an invitation link");
            String link = owner.inputValue("#secret");

            Page guest = chromium.window();
            guest.navigate(link);
            Chromium.inspect(guest, "join");
            guest.fill("#email", "newcomer@example.org");
            guest.fill("#password", Visitor.PASSWORD);
            follow(guest, "text=Create the account");
            assertThat(guest.innerText("#members")).contains("newcomer@example.org", "editor");

            follow(owner, "text=Make an invitation link");
            owner.waitForSelector("#members >> text=newcomer@example.org");
            Chromium.inspect(owner, "workspace");
            owner.setViewportSize(375, 800);
            Chromium.inspect(owner, "workspace-phone");
            owner.navigate("/users");
            follow(owner, "text=Invite a new user");
            owner.click("#users summary");
            Chromium.inspect(owner, "users-phone");

            guest.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            guest.navigate("/account");
            guest.fill("#name", "Nightly import");
            guest.fill("#password", Visitor.PASSWORD);
            follow(guest, "text=Create a token");
            assertThat(guest.innerText("#tokens")).contains("Nightly import");
            Chromium.inspect(guest, "account-dark");
        }
    }
}
