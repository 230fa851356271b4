package tricoin.analysis.page;

import static org.assertj.core.api.Assertions.assertThat;
import static tricoin.testing.Chromium.settle;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tricoin.dataset.Uploads;
import tricoin.testing.Chromium;
import tricoin.testing.Visitor;

@Tag("browser")
@QuarkusTest
class RefreshBrowserTest {
    @TestHTTPResource
    URI site;

    private static Page filtered(Chromium chromium) {
        Visitor user = Visitor.newUser();
        long dataset = Uploads.dataset(user, "site,y\nnorth,yes\nnorth,no\nsouth,yes\nwest,no\n");
        Page page = chromium.signedIn(user);
        page.navigate("/datasets/" + dataset + "/analyses/new?model=rate");
        Chromium.unfold(page);
        page.selectOption("#filter0", "site");
        page.waitForSelector("#filter0Values0");
        settle(page);
        return page;
    }

    @Test
    void aTickThatIsMadeWhileAnAnswerIsOnItsWayStays() {
        try (Chromium chromium = new Chromium(site)) {
            Page page = filtered(chromium);
            List<Route> held = new ArrayList<>();
            page.route("**/analyses", held::add);

            page.click("#filter0Values0");
            page.waitForCondition(() -> held.size() == 1);
            page.click("#filter0Values1");
            held.get(0).resume();
            page.waitForCondition(() -> held.size() == 2);
            held.get(1).resume();
            settle(page);

            assertThat(page.locator("[name=filter0Values]:checked").count()).isEqualTo(2);
        }
    }

    @Test
    void aClickThatLeavesATextFieldOutlastsTheRefreshThatItStarts() {
        try (Chromium chromium = new Chromium(site)) {
            Page page = filtered(chromium);
            page.fill("#title", "North");
            page.hover("#filter0Values0");

            page.waitForResponse("**/analyses", () -> page.mouse().down());
            settle(page);
            page.mouse().up();
            settle(page);

            assertThat(page.isChecked("#filter0Values0")).isTrue();
        }
    }
}
