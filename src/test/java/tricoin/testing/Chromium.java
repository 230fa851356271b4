package tricoin.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The Chromium on PATH. Closing it fails the test if any page threw an error or broke the content security policy. */
public final class Chromium implements AutoCloseable {
    private final Playwright playwright = Playwright.create();
    private final Browser browser =
            playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable()));
    private final List<String> faults = new ArrayList<>();
    private final String baseUrl;

    public Chromium(Object baseUrl) {
        this.baseUrl = baseUrl.toString();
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
                        new Browser.NewContextOptions().setBaseURL(baseUrl).setViewportSize(1280, 900))
                .newPage();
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
        page.click("main button");
        page.waitForURL(url -> !url.contains("/sign-in"));
        return page;
    }

    /** Checks the page with axe and for sideways overflow, and saves it under target/screenshots. */
    public static void inspect(Page page, String name) {
        page.waitForLoadState();
        page.screenshot(new Page.ScreenshotOptions()
                .setFullPage(true)
                .setPath(Path.of("target", "screenshots", name + ".png")));
        assertThat(new AxeBuilder(page).analyze().getViolations())
                .extracting(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
                .as("accessibility violations on " + name)
                .isEmpty();
        assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .as(name + " fits the window")
                .isEqualTo(true);
    }

    @Override
    public void close() {
        playwright.close();
        assertThat(faults).as("errors in the browser").isEmpty();
    }
}
