package tricoin.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tricoin.analysis.Runs;
import tricoin.dataset.Uploads;
import tricoin.testing.Visitor;

@QuarkusTest
class ExportsTest {
    private final Visitor user = Visitor.administrator();
    private JsonPath analysis;

    @BeforeEach
    void fitTwoCounts() {
        long dataset = Uploads.dataset(user, Runs.survey(200, 4, 2, 5).replaceFirst("q0", "=1+1"));
        analysis = Runs.done(
                user,
                dataset,
                Map.of(
                        "model",
                        "classes",
                        "title",
                        "Größe \"1\"/2",
                        "items",
                        List.of("=1+1", "q1", "q2", "q3"),
                        "classes",
                        List.of(1, 2),
                        "starts",
                        60));
    }

    private Response export(String file) {
        return user.api().get("/api/analyses/" + analysis.getLong("id") + "/export/" + file + "?classes=2");
    }

    @Test
    void aTableDownloadsWithItsNumbersInFull() {
        Response csv = export("shares.csv");

        assertThat(csv.asString()).contains("Class 1," + analysis.getDouble("fits[1].shares[0]") + ",");
        assertThat(csv.header("Content-Disposition"))
                .isEqualTo("attachment; filename*=UTF-8''Gr%C3%B6%C3%9Fe%20%221%22_2%20shares.csv");
        assertThat(export("probabilities.csv").asString()).contains("\n'=1+1,0,");
        assertThat(export("nothing.csv").<String>path("detail")).contains("shares.csv");
    }

    @Test
    void theWorkbookHasASheetForEveryTableAndNoFormula() throws IOException {
        List<String> tables = user.page("/analyses/" + analysis.getLong("id") + "?classes=2")
                .select("main table")
                .eachAttr("id");

        try (ReadableWorkbook workbook =
                new ReadableWorkbook(export("tables.xlsx").asInputStream())) {
            assertThat(workbook.getSheets().map(sheet -> "table-" + sheet.getName()))
                    .containsExactlyElementsOf(tables);
            Row first = workbook.findSheet("probabilities").orElseThrow().read().get(2);
            assertThat(first.getCell(0).getType()).isEqualTo(CellType.STRING);
            assertThat(first.getCellText(0)).isEqualTo("=1+1");
            assertThat(first.getCell(2).getType()).isEqualTo(CellType.NUMBER);
        }
    }

    @Test
    void theHtmlFileRefersToNothingOutsideItself() {
        Document file = Visitor.html(export("report.html"));

        assertThat(file.select("[src], [href], form")).isEmpty();
        assertThat(file.select("script").html()).contains("echarts", "chartOptions");
        assertThat(file.select(".answer").text()).contains("With 2 classes");
    }

    @Test
    void theJsonFileHasTheFitAndEveryHistory() {
        JsonPath file = export("fit.json").jsonPath();

        assertThat(file.getInt("fit.classes")).isEqualTo(2);
        assertThat(file.getList("histories")).hasSize(60);
        assertThat(file.getString("dataHash")).hasSize(64);
    }
}
