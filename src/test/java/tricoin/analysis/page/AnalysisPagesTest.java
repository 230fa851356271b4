package tricoin.analysis.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import tricoin.analysis.Runs;
import tricoin.dataset.Uploads;
import tricoin.testing.Visitor;

@QuarkusTest
class AnalysisPagesTest {
    private static final Map<String, String> RATE = Map.of("model", "rate", "outcome", "y");

    private static List<String> titles(Visitor user, String query) {
        return user.page("/analyses" + query)
                .select("tbody th a[href^=/analyses]")
                .eachText();
    }

    @Test
    void anAnalysisIsRetitledStarredFoundAndDeleted() {
        Visitor user = Visitor.newUser();
        long dataset = Uploads.dataset(user, "y\n1\n0\n");
        String path = "/analyses/" + Runs.done(user, dataset, RATE).getLong("id");
        Runs.done(user, dataset, RATE);

        assertThat(Visitor.html(user.submit(path + "/description", Map.of("title", " ", "notes", "kept")))
                        .select("textarea")
                        .text())
                .isEqualTo("kept");
        user.submit(path + "/description", Map.of("title", "Line 4", "notes", "100% checked"))
                .then()
                .statusCode(303);
        user.submit(path + "/star", Map.of("starred", "on")).then().statusCode(303);

        assertThat(titles(user, "")).containsExactly("Rate of “1” in “y”", "Line 4");
        assertThat(titles(user, "?q=%25")).containsExactly("Line 4");
        assertThat(titles(user, "?q=LINE&model=&starred=on")).containsExactly("Line 4");
        assertThat(titles(user, "?model=coins")).isEmpty();
        assertThat(titles(Visitor.newUser(), "")).isEmpty();

        user.submit(path + "/delete", Map.of()).then().statusCode(303);
        user.browser().get(path).then().statusCode(404);
    }

    @Test
    void anOldFitKeepsItsVersionAndOffersToRunOnTheNewerOne() {
        Visitor user = Visitor.newUser();
        long dataset = Uploads.dataset(user, "y\n1\n0\n");
        long id = Runs.done(user, dataset, Map.of("model", "rate", "outcome", "y", "title", "Daily"))
                .getLong("id");
        Uploads.batch(user, dataset, "y\n1\n1\n1\n");

        Element offer = user.page("/analyses/" + id).selectFirst("form:contains(newer data)");
        JsonPath again = Runs.ended(user, Runs.arrive(user, user.submit(offer.attr("action"), Map.of())));

        assertThat(again.getInt("fits[0].trials")).isEqualTo(5);
        assertThat(again.getString("title")).isEqualTo("Daily");
        assertThat(Runs.ended(user, id).getInt("fits[0].trials")).isEqualTo(2);
    }

    @Test
    void ticksInTheListOutlastASearch() {
        Visitor user = Visitor.newUser();
        long dataset = Uploads.dataset(user, "y\n1\n0\n");
        String north = Runs.done(user, dataset, Map.of("model", "rate", "outcome", "y", "title", "North"))
                .getString("fits[0].id");
        String south = Runs.done(user, dataset, Map.of("model", "rate", "outcome", "y", "title", "South"))
                .getString("fits[0].id");

        Document found = user.page("/analyses?q=South&fit=" + north + "&fit=" + south);

        assertThat(found.select("main form [name=fit][checked]").eachAttr("value"))
                .containsExactly(south);
        assertThat(found.select("main form [name=fit][type=hidden]").eachAttr("value"))
                .containsExactly(north);
    }

    @Test
    void twoClassesCannotShareAName() {
        Visitor user = Visitor.administrator();
        long fit = Runs.done(user, Uploads.dataset(user, "y\n1\n0\n"), Map.of("model", "coins", "outcome", "y"))
                .getLong("fits[0].id");

        Document page = Visitor.html(user.submit("/fits/" + fit + "/names", Map.of("names", List.of("Fair", "Fair"))));

        assertThat(page.select("[role=alert]").text()).contains("same name");
        assertThat(page.select("[name=names]").eachAttr("value")).containsExactly("Fair", "Fair");
        assertThat(Runs.read(user, "/api/fits/" + fit).getList("classNames")).containsExactly("Coin 1", "Coin 2");
    }
}
