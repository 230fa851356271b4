package tricoin.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ThreadUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tricoin.testing.Together;

/**
 * Fifty users on one app with its embedded database, each acting about once a second. They first only browse, with the
 * workers idle. Then they also upload and fit, for load.seconds, while someone else keeps the workers saturated.
 */
@Tag("study")
class LoadStudyTest {
    private static final int USERS = 50;
    private static final int SECONDS = Integer.getInteger("load.seconds", 300);
    private static final String METRICS_TOKEN = "the-metrics-token";
    private static final String HEAP = "jvm_memory_used_bytes{area=\"heap\"";

    @AutoClose
    private final Machine machine = new Machine();

    LoadStudyTest() throws IOException {}

    private static final class User {
        private final Client client;
        private final SplittableRandom random;
        private final Map<Long, Integer> rowsOfDataset = new LinkedHashMap<>();
        private final Map<Long, Integer> rowsOfAnalysis = new LinkedHashMap<>();
        private final List<String> pages;
        private long latest;

        User(Client administrator, int number) {
            String email = "user" + number + "@example.org";
            client = administrator.newUser(email);
            random = new SplittableRandom(number);
            assertThat(client.submit("/sign-in", email, Machine.PASSWORD).statusCode())
                    .isEqualTo(303);
            upload();
            long analysis = fit();
            client.fits(analysis);
            pages = List.of("/", "/datasets", "/datasets/" + latest, "/analyses", "/analyses/" + analysis);
        }

        /** Returns the milliseconds that each page took. */
        List<Double> act(int seconds, boolean working) {
            List<Double> times = new ArrayList<>();
            for (Instant end = Instant.now().plusSeconds(seconds); Instant.now().isBefore(end); ) {
                ThreadUtils.sleepQuietly(Duration.ofMillis(random.nextInt(2000)));
                switch (working ? random.nextInt(20) : -1) {
                    case 0 -> upload();
                    case 1 -> fit();
                    default -> times.add(browse());
                }
            }
            return times;
        }

        void findsEverything() {
            rowsOfDataset.forEach(
                    (dataset, rows) -> assertThat(client.rows(dataset)).isEqualTo(rows));
            rowsOfAnalysis.forEach((analysis, rows) -> assertThat(client.fits(analysis))
                    .extracting(fit -> fit.get("n").asInt())
                    .containsExactly(rows, rows));
        }

        private double browse() {
            long began = System.nanoTime();
            HttpResponse<String> page = client.get(pages.get(random.nextInt(pages.size())));
            assertThat(page.statusCode()).as(page.uri().getPath()).isEqualTo(200);
            return (System.nanoTime() - began) / 1e6;
        }

        private void upload() {
            int rows = random.nextInt(500, 2000);
            latest = client.upload(Survey.csv(rows));
            rowsOfDataset.put(latest, rows);
        }

        private long fit() {
            long analysis = client.start(Survey.classes(latest, List.of(2, 3), Map.of()));
            rowsOfAnalysis.put(analysis, rowsOfDataset.get(latest));
            return analysis;
        }
    }

    @Test
    void fiftyUsersSeeNoErrorAndLoseNothing() throws IOException {
        Map<String, String> settings = machine.embedded("data");
        settings.put("TRICOIN_METRICS_TOKEN", METRICS_TOKEN);
        settings.put("JDK_JAVA_OPTIONS", "-Xmx1g");
        Run app = machine.launch(settings).ready();
        Client administrator = app.administrator();
        List<User> users = IntStream.range(0, USERS)
                .mapToObj(number -> new User(administrator, number))
                .toList();
        long large = administrator.upload(Survey.csv(20_000));
        pageTimes(users, SECONDS / 5, false);

        double[] idle = pageTimes(users, SECONDS / 5, false);
        double heapBefore = liveHeap(app);
        AtomicBoolean loaded = new AtomicBoolean(true);
        CompletableFuture<Double> saturation =
                CompletableFuture.supplyAsync(() -> saturate(app, administrator, large, loaded));
        double[] busy = pageTimes(users, SECONDS, true);
        loaded.set(false);
        double saturated = saturation.join();
        users.forEach(User::findsEverything);
        // A worker keeps an analysis's data for 20 s, in case another step comes.
        ThreadUtils.sleepQuietly(Duration.ofSeconds(21));
        double heapAfter = liveHeap(app);

        System.out.printf(
                Locale.ROOT,
                """
                %d pages, %d uploads and %d fits in %d s; steps were waiting %.0f%% of the time
                Page median: %.1f ms idle, %.1f ms loaded. 95th percentile: %.1f ms idle, %.1f ms loaded, ratio %.2f
                Heap after a collection: %.0f MB before, %.0f MB after
                """,
                busy.length,
                users.stream().mapToInt(user -> user.rowsOfDataset.size() - 1).sum(),
                users.stream().mapToInt(user -> user.rowsOfAnalysis.size() - 1).sum(),
                SECONDS,
                100 * saturated,
                quantile(idle, 0.5),
                quantile(busy, 0.5),
                quantile(idle, 0.95),
                quantile(busy, 0.95),
                quantile(busy, 0.95) / quantile(idle, 0.95),
                heapBefore,
                heapAfter);
        assertThat(app.log()).doesNotContain("ERROR");
        assertThat(heapAfter).isLessThan(1.5 * heapBefore);
    }

    /** Keeps two long analyses going. Returns the share of moments at which steps were waiting for a worker. */
    private static double saturate(Run app, Client client, long dataset, AtomicBoolean wanted) {
        Client monitor = app.client().with(METRICS_TOKEN);
        List<Long> going = new ArrayList<>();
        List<Boolean> waiting = new ArrayList<>();
        while (wanted.get()) {
            going.removeIf(id -> client.analysis(id, 0).get("status").asText().equals("done"));
            while (going.size() < 2) {
                going.add(client.start(Survey.longFit(dataset, 1000)));
            }
            ThreadUtils.sleepQuietly(Duration.ofSeconds(1));
            waiting.add(monitor.metric("tricoin_steps_queued") > 0);
        }
        going.forEach(id -> client.post("/api/analyses/" + id + "/cancel", Map.of()));
        return (double) Collections.frequency(waiting, true) / waiting.size();
    }

    private static double[] pageTimes(List<User> users, int seconds, boolean working) {
        return Together.map(users, user -> user.act(seconds, working)).stream()
                .flatMap(List::stream)
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
    }

    private static double quantile(double[] sorted, double probability) {
        return sorted[(int) (probability * sorted.length)];
    }

    private static double liveHeap(Run app) throws IOException {
        Machine.system(
                System.getProperty("java.home") + "/bin/jcmd",
                Long.toString(app.process().pid()),
                "GC.run");
        return app.client().with(METRICS_TOKEN).metric(HEAP) / (1 << 20);
    }
}
