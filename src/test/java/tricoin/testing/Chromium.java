package tricoin.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The Chromium on PATH. Closing it fails the test if any page threw an error or broke the content security policy. */
public final class Chromium implements AutoCloseable {
    private static final int DESKTOP = 1280;
    private static final int PHONE = 375;
    /** A4 within its margins. */
    private static final int PAPER = 680;

    private static final int HEIGHT = 1400;
    /** Only a failing test waits this long, so it can allow for a very busy machine. */
    private static final int PATIENCE_MILLIS = 120_000;

    private static final String LAYOUT_FAULTS = resource("layout-faults.js");

    private final Playwright playwright = Playwright.create();
    private final Browser browser =
            playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable()));
    private final List<String> faults = new ArrayList<>();
    private final String baseUrl;

    public Chromium(Object baseUrl) {
        this.baseUrl = baseUrl.toString();
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    private static Path executable() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The browser tests need chromium on PATH"));
    }

    /** A window with its own cookies. */
    public Page window() {
        Page page = browser.newContext(
                        new Browser.NewContextOptions().setBaseURL(baseUrl).setViewportSize(DESKTOP, HEIGHT))
                .newPage();
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error") && !message.text().startsWith("Failed to load resource")) {
                faults.add(message.text());
            }
        });
        return page;
    }

    public Page signedIn(Visitor visitor) {
        Page page = window();
        page.navigate("/sign-in");
        page.fill("[name=email]", visitor.email());
        page.fill("[name=password]", Visitor.PASSWORD);
        follow(page, "main button");
        assertThat(page.url()).doesNotContain("/sign-in");
        return page;
    }

    /** Clicks what leads to another page, and waits for that page. Without this, a test may read the one it has left. */
    public static void follow(Page page, String selector) {
        follow(page, () -> page.click(selector));
    }

    public static void follow(Page page, Runnable action) {
        page.evaluate("window.left = true");
        action.run();
        page.waitForFunction("() => !window.left && document.readyState === 'complete'");
        settle(page);
    }

    /** Waits until the page has loaded, htmx has its answers, and each chart in view is drawn at its present width. */
    public static void settle(Page page) {
        page.waitForFunction("""
                () => document.readyState === "complete"
                  && !document.querySelector(".htmx-request, .htmx-swapping, .htmx-settling")
                  && [...document.querySelectorAll(".chart")]
                    .every((chart) => !chart.checkVisibility() || chart.dataset.width == chart.clientWidth)""");
    }

    /** Waits until the job has ended and the page has reloaded for the last time, then unfolds the report. */
    public static void awaitReport(Page page) {
        page.waitForFunction("""
                () => document.readyState === "complete"
                  && document.querySelector(".answer") && !document.querySelector("#progress")""");
        unfold(page);
    }

    public static void unfold(Page page) {
        page.evaluate(
                "document.querySelectorAll('details:not(.menu, .figure-table)').forEach((each) => (each.open = true))");
        settle(page);
    }

    /** Checks the page with axe and with layout-faults.js, and saves the top of it under target/screenshots. */
    public static void inspect(Page page, String name) {
        checkLayout(page, name);
        assertThat(new AxeBuilder(page).analyze().getViolations())
                .extracting(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
                .as("accessibility violations on " + name)
                .isEmpty();
    }

    /** On a phone in the dark, on paper, and on a desktop, where it leaves the page. */
    public static void inspectEveryWay(Page page, String name) {
        show(page, PHONE, Media.SCREEN, ColorScheme.DARK);
        inspect(page, name + "-phone");
        show(page, PAPER, Media.PRINT, ColorScheme.LIGHT);
        checkLayout(page, name + "-paper");
        show(page, DESKTOP, Media.SCREEN, ColorScheme.LIGHT);
        inspect(page, name);
    }

    private static void show(Page page, int width, Media media, ColorScheme scheme) {
        page.setViewportSize(width, HEIGHT);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(media).setColorScheme(scheme));
    }

    private static void checkLayout(Page page, String name) {
        page.waitForFunction("width => innerWidth === width", page.viewportSize().width);
        // A change of size or theme reaches the scripts with the next frame.
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
        settle(page);
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", name + ".png")));
        assertThat((List<?>) page.evaluate(LAYOUT_FAULTS))
                .as("faults in the layout of " + name)
                .isEmpty();
    }

    private static String resource(String name) {
        try {
            return IOUtils.resourceToString(name, UTF_8, Chromium.class.getClassLoader());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    @Override
    public void close() {
        playwright.close();
        assertThat(faults).as("errors in the browser").isEmpty();
    }
}
