package tricoin.access;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static tricoin.testing.Chromium.follow;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route.FulfillOptions;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tricoin.access.Audience.Answer;
import tricoin.analysis.Runs;
import tricoin.dataset.Uploads;
import tricoin.testing.Chromium;
import tricoin.testing.Visitor;

/** Looks at every page on a desktop, on a phone in the dark and on paper. A new route is included without being named. */
@Tag("browser")
@QuarkusTest
class EveryPageBrowserTest {
    private static final String LONG_NAME =
            "Staff survey of all regional offices, Herbstwelle_bereinigt_gewichtet_endgueltig";
    private static final Map<String, Rule> RULES = Rules.all();
    private static final Map<String, Route> ROUTES = new TreeMap<>(Route.discover());

    /** Each page is seen by the first of these who may: with no account if it needs none, or else with the most buttons. */
    private static final List<Actor> READERS =
            List.of(Actor.STRANGER, Actor.LINK_HOLDER, Actor.INVITED, Actor.OWNER, Actor.EDITOR, Actor.ADMINISTRATOR);

    @TestHTTPResource
    URI site;

    private static Stream<String> readRoutes() {
        return ROUTES.keySet().stream()
                .filter(name -> ROUTES.get(name).reads() && !ROUTES.get(name).isApi());
    }

    private static boolean isPage(Response response) {
        return response.contentType().startsWith("text/html")
                && response.asString().contains("<main");
    }

    private static void open(Page page, String address, int status, String name) {
        assertThat(page.navigate(address).status()).as(address).isEqualTo(status);
        Chromium.unfold(page);
        Chromium.inspectEveryWay(
                page,
                name.replace("GET", "page").replaceAll("\\W+", " ").strip().replace(' ', '-'));
    }

    @Test
    void everyPageIsSoundWhenFullOfLongNames() {
        Scene scene = new Scene(new HashMap<>(), LONG_NAME);
        Stream.of("comparisons", "links", "batches", "members", "invitations").forEach(scene::named);
        scene.binnedDataset();
        List<String> seen = new ArrayList<>();
        SoftAssertions softly = new SoftAssertions();
        try (Chromium chromium = new Chromium(site)) {
            Map<Actor, Page> windows = new HashMap<>();
            readRoutes().forEach(name -> {
                Rule rule = RULES.get(name);
                READERS.stream()
                        .filter(actor -> rule.audience.answerTo(actor) == Answer.SUCCESS)
                        .findFirst()
                        .filter(actor -> isPage(rule.call(ROUTES.get(name), scene, actor)))
                        .ifPresent(actor -> {
                            Visitor visitor = scene.enter(actor);
                            Page page = windows.computeIfAbsent(
                                    actor, key -> key.hasAccount() ? chromium.signedIn(visitor) : chromium.window());
                            softly.check(() -> open(page, rule.address(ROUTES.get(name), scene), 200, name));
                            seen.add(name);
                        });
            });
        }
        softly.assertAll();
        assertThat(seen)
                .contains("GET /sign-in", "GET /join/{secret}", "GET /s/{secret}", "GET /analyses/{id}", "GET /users");
    }

    @Test
    void everyListIsSoundWhenEmpty() {
        try (Chromium chromium = new Chromium(site)) {
            Page page = chromium.signedIn(Visitor.newUser());
            readRoutes()
                    .filter(name -> RULES.get(name).audience == Audience.ACCOUNTS)
                    .forEach(name -> open(page, ROUTES.get(name).path(), 200, "empty " + name));
        }
    }

    @Test
    void errorsAndRefusedFormsAreSound() {
        Visitor user = Visitor.newUser();
        long dataset = Uploads.dataset(user, "heads,tosses\n3,10\n14,10\n");
        long failed = Runs.start(user, dataset, Map.of("model", "rate", "successes", "heads", "trials", "tosses"));
        Runs.ended(user, failed);
        try (Chromium chromium = new Chromium(site)) {
            Page page = chromium.signedIn(user);
            open(page, "/analyses/" + failed, 200, "failed");
            assertThat(page.locator(".notice.danger")).containsText("The analysis failed");
            open(page, "/analyses/0", 404, "not-found");
            open(page, "/users", 403, "forbidden");

            page.navigate("/datasets/" + dataset + "/analyses/new?model=coins");
            page.fill("#classes", "several");
            page.locator("#classes").blur();
            Chromium.settle(page);
            follow(page, "button:text-is('Run')");
            assertThat(page.locator(".error").first()).isVisible();
            Chromium.inspectEveryWay(page, "refused-form");
        }
    }

    @Test
    void aRunningJobIsSoundAndSoIsItsEnd() {
        Visitor user = Visitor.newUser();
        long dataset = Uploads.dataset(user, Runs.survey(5000, 30, 3, 1));
        try (Chromium chromium = new Chromium(site)) {
            Page page = chromium.signedIn(user);
            // With no news the page stands still, so the job need not run while it is looked at.
            page.route("**/progress?*", request -> request.fulfill(new FulfillOptions().setStatus(204)));
            long endless = Runs.start(
                    user,
                    dataset,
                    Map.of("model", "classes", "items", Runs.items(30), "classes", List.of(20), "starts", 10_000));
            try {
                page.navigate("/analyses/" + endless);
            } finally {
                user.api().post("/api/analyses/" + endless + "/cancel");
            }
            assertThat(page.locator("#progress")).isVisible();
            Chromium.inspectEveryWay(page, "running");

            follow(page, () -> page.unroute("**/progress?*"));
            assertThat(page.locator(".notice.warn")).containsText("The analysis was cancelled");
            Chromium.inspectEveryWay(page, "cancelled");
        }
    }
}
