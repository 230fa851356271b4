package tricoin.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.builder.MultiPartSpecBuilder;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.Map;
import tricoin.testing.Visitor;

/** Puts data into the running app through its API. */
public final class Uploads {
    private Uploads() {}

    /** The id of a new dataset with these rows. */
    public static long dataset(Visitor visitor, String csv) {
        return dataset(visitor, csv, Map.of());
    }

    public static long dataset(Visitor visitor, String csv, Map<String, ?> fields) {
        return send(visitor.api(), "/api/datasets", csv.getBytes(UTF_8), fields)
                .then()
                .statusCode(201)
                .extract()
                .jsonPath()
                .getLong("id");
    }

    public static Response batch(Visitor visitor, long dataset, String csv) {
        return send(visitor.api(), "/api/datasets/" + dataset + "/batches", csv.getBytes(UTF_8), Map.of());
    }

    public static Response send(RequestSpecification request, String path, byte[] file, Map<String, ?> fields) {
        fields.forEach((name, value) -> request.multiPart(new MultiPartSpecBuilder(value.toString())
                .controlName(name)
                .charset(UTF_8)
                .build()));
        return request.multiPart("file", "rows.csv", file).post(path);
    }
}
