package tricoin;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tricoin.analysis.Runs;
import tricoin.dataset.Uploads;
import tricoin.testing.Team;
import tricoin.testing.Visitor;

@QuarkusTest
class QueryCountTest {
    @Inject
    SessionFactory sessions;

    private Team team;

    @BeforeEach
    void found() {
        team = Team.create();
    }

    /** One more of everything, by one more member. */
    private void grow() {
        Visitor member = team.add("editor");
        Team.of(member, "Another").add(team.owner(), "viewer");
        long dataset = Uploads.dataset(member, "y\n1\n0\n", Map.of("workspace", team.id()));
        JsonPath analysis =
                Runs.done(member, dataset, Map.of("model", "coins", "outcome", "y", "classes", List.of(1, 2)));
        Runs.done(member, dataset, Map.of("model", "rate", "outcome", "y"));
        long comparison = member.postJson(
                        "/api/comparisons", Map.of("name", "Both", "fits", analysis.getList("fits.id")))
                .jsonPath()
                .getLong("id");
        member.postJson("/api/analyses/" + analysis.getLong("id") + "/links", Map.of())
                .then()
                .statusCode(201);
        member.postJson("/api/comparisons/" + comparison + "/links", Map.of())
                .then()
                .statusCode(201);
    }

    /** The least of a few tries, since a worker may be finishing something meanwhile. */
    private long queriesOf(String page) {
        return LongStream.generate(() -> {
                    long before = sessions.getStatistics().getPrepareStatementCount();
                    team.owner().page(page);
                    return sessions.getStatistics().getPrepareStatementCount() - before;
                })
                .limit(3)
                .min()
                .orElseThrow();
    }

    @Test
    void aListTakesNoMoreQueriesForListingMore() {
        grow();
        long dataset = Uploads.dataset(team.owner(), "y\n1\n");
        List<String> pages = List.of(
                "/",
                "/datasets",
                "/analyses",
                "/comparisons",
                "/workspaces",
                "/workspaces/" + team.id(),
                "/workspaces/" + team.id() + "/links",
                "/datasets/" + dataset + "/analyses/new?model=rate");
        Map<String, Long> few = pages.stream().collect(Collectors.toMap(page -> page, this::queriesOf));

        IntStream.range(0, 3).forEach(more -> grow());

        assertThat(few.values()).allMatch(count -> count > 0);
        assertThat(pages.stream().collect(Collectors.toMap(page -> page, this::queriesOf)))
                .isEqualTo(few);
    }
}
