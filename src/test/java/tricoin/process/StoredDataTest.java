package tricoin.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What each release stored opens, whole, in this one. A release leaves a backup with some of everything in it, and what
 * it answered about that. Later answers may have more properties, but must keep these.
 */
@Tag("process")
class StoredDataTest {
    private static final Path RELEASES = Path.of("src/test/resources/releases");
    private static final ObjectMapper JSON = new ObjectMapper();

    @AutoClose
    private final Machine machine = new Machine();

    /** @param answers by the address in the API that gave them */
    record Recorded(Map<String, JsonNode> answers, Map<String, String> files, List<String> links) {}

    StoredDataTest() throws IOException {}

    static List<File> releases() {
        return List.of(RELEASES.toFile().listFiles());
    }

    @ParameterizedTest
    @MethodSource("releases")
    void whatAReleaseStoredOpensWhole(File release) throws IOException {
        Recorded recorded = JSON.readValue(new File(release, "answers.json"), Recorded.class);
        Files.write(
                machine.root.resolve("release.zip"),
                Files.readAllBytes(release.toPath().resolve("backup.zip")));
        Map<String, String> settings = machine.embedded("restored");
        machine.launch(settings, "restore", "release.zip").succeeds();
        Run app = machine.launch(settings).ready();
        Client user = app.administrator();

        recorded.answers().forEach((path, answer) -> assertKept(path, answer, Client.json(200, user.get(path))));
        recorded.files()
                .forEach((path, text) ->
                        assertThat(user.get(path).body()).as(path).isEqualTo(text));
        for (String link : recorded.links()) {
            assertThat(Jsoup.parse(app.client().get(link).body())
                            .select(".answer")
                            .text())
                    .as(link)
                    .isNotEmpty();
            assertThat(app.client().get(link + "/export/tables.xlsx").statusCode())
                    .isEqualTo(200);
        }
    }

    private static void assertKept(String path, JsonNode before, JsonNode now) {
        if (before.isObject()) {
            before.properties()
                    .forEach(part -> assertKept(path + "." + part.getKey(), part.getValue(), now.path(part.getKey())));
        } else if (before.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(before.size());
            IntStream.range(0, before.size()).forEach(at -> assertKept(path + "." + at, before.get(at), now.get(at)));
        } else {
            assertThat(now).as(path).isEqualTo(before);
        }
    }

    /** Run once for a release, with {@code -Drecord=VERSION}. */
    @Test
    @EnabledIfSystemProperty(named = "record", matches = ".+")
    void thisReleaseIsRecorded() throws IOException {
        Map<String, String> settings = machine.embedded("original");
        Run app = machine.launch(settings).ready();
        Recorded recorded = fill(app.administrator());
        machine.launch(settings, "backup", "saved.zip").succeeds();

        Path release = Files.createDirectories(RELEASES.resolve(System.getProperty("record")));
        Files.copy(machine.root.resolve("saved.zip"), release.resolve("backup.zip"));
        JSON.writeValue(release.resolve("answers.json").toFile(), recorded);
        whatAReleaseStoredOpensWhole(release.toFile());
    }

    private static Recorded fill(Client user) {
        long dataset = user.upload(Survey.csv(150));
        long rate = user.start(Survey.rate(dataset));
        long priorFit = user.analysis(rate, 60).at("/fits/0/id").asLong();
        user.sendFile("/api/datasets/" + dataset + "/batches", Survey.csv(40));
        Map<String, Object> classes = new HashMap<>(Survey.classes(dataset, List.of(2), Map.of("starts", 3)));
        classes.putAll(Map.of(
                "items", List.of("q1", "q2", "q4", "q5"), "covariates", List.of("q7"), "describeBy", List.of("q8")));
        classes.putAll(Map.of("bootstrap", 3, "bootstrapIntervals", 3, "residuals", 3));
        List<Long> analyses = new ArrayList<>(List.of(
                rate,
                user.start(classes),
                user.start(Map.of("dataset", dataset, "model", "rate", "outcome", "q1", "priorFit", priorFit)),
                user.start(Map.of(
                        "dataset",
                        dataset,
                        "model",
                        "groups",
                        "outcome",
                        "q1",
                        "group",
                        "q2",
                        "filter",
                        List.of(Map.of("column", "q3", "values", List.of("yes")))))));
        for (String example : List.of("batters", "three-coins", "two-coins")) {
            analyses.add(Client.json(202, user.post("/api/examples/" + example, Map.of()))
                    .get("id")
                    .asLong());
        }

        Recorded recorded = new Recorded(new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
        List<String> paths =
                new ArrayList<>(List.of("/api/datasets/" + dataset, "/api/datasets/" + dataset + "/versions"));
        List<Long> fits = new ArrayList<>();
        for (long analysis : analyses) {
            user.fits(analysis);
            fits.add(user.analysis(analysis, 0).at("/fits/0/id").asLong());
            paths.add("/api/analyses/" + analysis);
            recorded.links().add(link(user, "/api/analyses/" + analysis));
        }
        long comparison = Client.json(201, user.post("/api/comparisons", Map.of("name", "All", "fits", fits)))
                .get("id")
                .asLong();
        recorded.links().add(link(user, "/api/comparisons/" + comparison));
        paths.addAll(List.of(
                "/api/comparisons", "/api/fits/" + fits.get(1) + "/history", "/api/fits/" + fits.get(6) + "/history"));
        paths.forEach(path -> recorded.answers().put(path, Client.json(200, user.get(path))));
        long batch = recorded.answers().get(paths.get(0)).at("/batches/1/id").asLong();
        for (String file : List.of("/table.csv", "/batches/" + batch + "/file")) {
            recorded.files()
                    .put(paths.get(0) + file, user.get(paths.get(0) + file).body());
        }
        return recorded;
    }

    private static String link(Client user, String path) {
        String url = Client.json(201, user.post(path + "/links", Map.of("includeUnits", true)))
                .get("url")
                .asText();
        return URI.create(url).getPath();
    }
}
