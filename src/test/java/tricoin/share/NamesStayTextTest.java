package tricoin.share;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import tricoin.analysis.Runs;
import tricoin.platform.Json;
import tricoin.testing.Visitor;

/** Follows every link from the home page and from shared reports, and reads whatever comes. */
@QuarkusTest
class NamesStayTextTest {
    private final Map<String, StringBuilder> read = new TreeMap<>();
    private final Deque<String> waiting = new ArrayDeque<>();
    private final Set<String> known = new HashSet<>();

    @Test
    void inEveryPageChartAndExport() throws IOException {
        Awkward things = Awkward.create();
        follow("/");
        things.links().forEach(this::follow);
        follow("/api/fits/"
                + Runs.read(things.user(), "/api" + things.reports().get(3)).getLong("fits[0].id") + "/memberships");

        while (!waiting.isEmpty()) {
            String address = waiting.remove();
            Response response = (address.startsWith("/api/")
                            ? things.user().api()
                            : things.user().browser())
                    .urlEncodingEnabled(false)
                    .get(address);
            assertThat(response.statusCode()).as(address).isEqualTo(200);
            if (response.contentType().contains("html")) {
                readPage(address, Visitor.html(response));
            } else if (response.contentType().contains("csv")) {
                readCsv(address, response.asString());
            } else if (response.contentType().contains("spreadsheetml")) {
                readWorkbook(response);
            }
        }

        assertThat(read).containsOnlyKeys("page", "chart", "file", "csv", "workbook");
        read.forEach((medium, text) -> assertThat(
                        Awkward.KINDS.stream().filter(kind -> text.indexOf(Awkward.name(kind)) >= 0))
                .as("the names that arrive whole in a " + medium)
                .containsAll(
                        switch (medium) {
                            case "page", "file" -> Awkward.KINDS;
                            case "chart" -> List.of("column", "label", "group", "class", "title");
                            default -> List.of("dataset", "column", "label", "group", "class", "title");
                        }));
    }

    /** One address of each kind: pages that differ only in the values of their query are alike. */
    private void follow(String address) {
        if (known.add(address.replaceAll("=[^&]*", ""))) {
            waiting.add(address);
        }
    }

    private void note(String medium, String text) {
        read.computeIfAbsent(medium, key -> new StringBuilder()).append(text).append('\n');
    }

    private void readPage(String address, Document page) {
        assertThat(page.select("blink")).as(address).isEmpty();
        note(address.contains("/export/") ? "file" : "page", page.text());
        page.select("[data-chart]")
                .forEach(chart ->
                        note("chart", Json.readObject(chart.attr("data-chart")).toString()));
        for (String link : page.select("a[href]").eachAttr("href")) {
            String target = link.replaceFirst("#.*", "");
            if (target.matches("[/?].*") && !target.startsWith("/q/")) {
                follow(target.startsWith("?") ? address.replaceFirst("\\?.*", "") + target : target);
            }
        }
    }

    private void readCsv(String address, String csv) {
        CsvReader.builder()
                .allowExtraFields(true)
                .allowMissingFields(true)
                .ofCsvRecord(csv.replace("\ufeff", ""))
                .stream()
                .flatMap(row -> row.getFields().stream())
                .forEach(cell -> {
                    assertThat(cell).as(address).doesNotMatch("(?s)\\s*([=@+]|-\\D).*");
                    note("csv", cell);
                });
    }

    private void readWorkbook(Response response) throws IOException {
        try (ReadableWorkbook workbook = new ReadableWorkbook(response.asInputStream())) {
            for (Sheet sheet : workbook.getSheets().toList()) {
                for (Cell cell : sheet.read().stream()
                        .flatMap(row -> row.stream())
                        .filter(Objects::nonNull)
                        .toList()) {
                    assertThat(cell.getType()).isNotEqualTo(CellType.FORMULA);
                    note("workbook", cell.getText());
                }
            }
        }
    }
}
