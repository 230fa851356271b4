package tricoin.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import io.restassured.path.json.config.JsonPathConfig;
import io.restassured.response.Response;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tricoin.testing.Visitor;

/** Runs analyses through the API. */
public final class Runs {
    private Runs() {}

    public static Response submit(Visitor visitor, long dataset, Map<String, ?> request) {
        Map<String, Object> body = new HashMap<>(request);
        body.put("dataset", dataset);
        return visitor.postJson("/api/analyses", body);
    }

    public static long start(Visitor visitor, long dataset, Map<String, ?> request) {
        return submit(visitor, dataset, request)
                .then()
                .statusCode(202)
                .extract()
                .jsonPath()
                .getLong("id");
    }

    /** The analysis once it has ended, with its numbers as doubles. */
    public static JsonPath ended(Visitor visitor, long analysis) {
        JsonPath body = read(visitor, "/api/analyses/" + analysis + "?wait=120");
        assertThat(body.getString("status")).isNotIn("queued", "running");
        return body;
    }

    /** An analysis that must succeed. */
    public static JsonPath done(Visitor visitor, long dataset, Map<String, ?> request) {
        JsonPath body = ended(visitor, start(visitor, dataset, request));
        assertThat(body.getString("status")).as(body.getString("error")).isEqualTo("done");
        return body;
    }

    /** The message of a request that is refused at once, or whose job fails. */
    public static String refusal(Visitor visitor, long dataset, Map<String, ?> request) {
        Response response = submit(visitor, dataset, request);
        if (response.statusCode() != 202) {
            assertThat(response.statusCode()).isIn(400, 413, 422);
            return response.path("detail");
        }
        JsonPath body = ended(visitor, response.jsonPath().getLong("id"));
        assertThat(body.getString("status")).isEqualTo("failed");
        assertThat(body.getList("fits")).isEmpty();
        return body.getString("error");
    }

    public static JsonPath read(Visitor visitor, String path) {
        return visitor.api()
                .get(path)
                .then()
                .statusCode(200)
                .extract()
                .jsonPath(JsonPathConfig.jsonPathConfig().numberReturnType(JsonPathConfig.NumberReturnType.DOUBLE));
    }

    /** Follows a form's redirect to its analysis, and returns the id once the job has ended. */
    public static long arrive(Visitor visitor, Response redirect) {
        assertThat(redirect.statusCode())
                .as(Visitor.html(redirect).select("[role=alert]").text())
                .isEqualTo(303);
        long id = Long.parseLong(redirect.header("Location").replace("/analyses/", ""));
        ended(visitor, id);
        return id;
    }

    /** Seeded yes/no answers from classes of equal size, as CSV with the columns q0, q1 and so on. */
    public static String survey(int rows, int items, int classes, long seed) {
        Random random = new Random(seed);
        double[][] chances = new double[classes][];
        Arrays.setAll(chances, index -> random.doubles(items, 0.1, 0.9).toArray());
        StringBuilder csv = new StringBuilder(String.join(",", items(items))).append('\n');
        for (int row = 0; row < rows; row++) {
            csv.append(Arrays.stream(chances[row % classes])
                    .mapToObj(chance -> random.nextDouble() < chance ? "1" : "0")
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return csv.toString();
    }

    public static List<String> items(int count) {
        return IntStream.range(0, count).mapToObj(item -> "q" + item).toList();
    }
}
