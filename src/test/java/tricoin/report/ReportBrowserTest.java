package tricoin.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.WaitForSelectorState;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricoin.analysis.Runs;
import tricoin.analysis.page.Example;
import tricoin.dataset.Uploads;
import tricoin.testing.Chromium;
import tricoin.testing.Visitor;

/** Reports as people see them: on a desktop, on a phone in the dark, on paper, and saved as files. */
@Tag("browser")
@QuarkusTest
class ReportBrowserTest {
    private static final String CLIPPED_LABELS = """
            () => [...document.querySelectorAll(".chart svg")].flatMap((svg) => {
              const frame = svg.getBoundingClientRect();
              return [...svg.querySelectorAll("text")].filter((text) => {
                const box = text.getBoundingClientRect();
                return box.width > 0 && (box.left < frame.left - 2 || box.right > frame.right + 2 || box.top < frame.top - 2 || box.bottom > frame.bottom + 2);
              }).map((text) => text.textContent);
            })""";

    @TestHTTPResource
    URI site;

    private static void awaitCharts(Page page) {
        page.waitForSelector(".answer");
        page.waitForSelector("#progress", new Page.WaitForSelectorOptions().setState(WaitForSelectorState.DETACHED));
        page.waitForLoadState();
        page.locator("details.report-section")
                .evaluateAll("sections => sections.forEach((section) => (section.open = true))");
        page.waitForCondition(() -> (boolean) page.evaluate(
                "[...document.querySelectorAll('.chart')].every((chart) => chart.dataset.width == chart.clientWidth)"));
    }

    private static void inspectEveryWay(Page page, String name) {
        for (int width : new int[] {1280, 375}) {
            page.setViewportSize(width, 900);
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(width < 600 ? ColorScheme.DARK : ColorScheme.LIGHT));
            awaitCharts(page);
            Chromium.inspect(page, "report-" + name + "-" + width);
            assertThat((List<?>) page.evaluate(CLIPPED_LABELS))
                    .as("clipped chart labels in " + name + " at " + width)
                    .isEmpty();
        }
        assertThat(page.innerText("main"))
                .doesNotContainPattern("\\d{13}(?![0-9a-f]*…)")
                .doesNotContain("NaN", "null");
        page.setViewportSize(1280, 900);
        awaitCharts(page);
    }

    @Test
    void everyExampleGivesAReadableReport() {
        try (Chromium chromium = new Chromium(site)) {
            Page page = chromium.signedIn(Visitor.newUser());
            Chromium.inspect(page, "home-empty");
            for (Example example : Example.values()) {
                page.navigate("/");
                page.click("form[action$='/" + example.key() + "'] button");
                inspectEveryWay(page, example.key());
            }
            page.navigate("/analyses");
            Chromium.inspect(page, "analyses");
        }
    }

    @Test
    void twelveClassesOfTwoHundredLongNamedItemsStayReadable() {
        Visitor user = Visitor.newUser();
        String name = "How often in the last twelve months did you ride a bicycle to work or school: number ";
        long dataset = Uploads.dataset(user, Runs.survey(600, 200, 12, 1).replace("q", name));
        try (Chromium chromium = new Chromium(site)) {
            Page page = chromium.signedIn(user);
            page.navigate("/datasets/" + dataset + "/analyses/new?model=classes");
            page.fill("#items-picker [data-find]", "number 19");
            page.click("#items-picker [data-tick=none]");
            assertThat(page.innerText("#items-picker [data-count]")).startsWith("189 of 200");
            page.click("#items-picker [data-tick=all]");
            page.fill("#classes", "12");
            page.click("summary:text('Advanced')");
            page.fill("#starts", "4");
            page.waitForSelector("#verdicts >> text=12 classes");
            Chromium.inspect(page, "form-classes");
            page.click("button:text-is('Run')");
            page.click("text=Name the classes");
            page.fill("#name-1", "People who cycle nearly every day of the year, whatever the weather");
            Chromium.inspect(page, "class-names");
            page.click("button:text('Save')");

            inspectEveryWay(page, "twelve-classes");
            assertThat(page.innerText(".answer")).contains("200 items");
            assertThat(page.locator("#figure-profiles svg text").allTextContents())
                    .anyMatch(label -> label.endsWith("number 199: 1"));
            assertThat(page.locator("#table-shares th")
                            .evaluateAll("cells => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)"))
                    .isEqualTo(true);
        }
    }

    @Test
    void chartsAndReportsAreSavedAsFilesThatStandAlone(@TempDir Path folder) throws IOException {
        try (Chromium chromium = new Chromium(site)) {
            Page page = chromium.signedIn(Visitor.newUser());
            page.click("form[action$='/pathologists'] button");
            awaitCharts(page);

            Download svg = page.waitForDownload(() -> page.click("#figure-profiles [data-save=svg]"));
            Download png = page.waitForDownload(() -> page.click("#figure-profiles [data-save=png]"));
            page.click("summary:text('Export')");
            page.waitForDownload(() -> page.click("text=Report as one HTML file"))
                    .saveAs(folder.resolve("report.html"));

            assertThat(Files.readString(svg.path())).startsWith("<svg").contains("Class 3", "G: yes");
            assertThat(ImageIO.read(png.path().toFile()).getWidth()).isGreaterThan(2000);
            page.context().setOffline(true);
            page.navigate(folder.resolve("report.html").toUri().toString());
            awaitCharts(page);
            assertThat(page.locator("#figure-profiles svg text").allTextContents())
                    .contains("G: yes");
            page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
            assertThat(page.locator(".downloads").first().isVisible()).isFalse();
        }
    }
}
