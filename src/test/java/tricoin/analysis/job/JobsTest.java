package tricoin.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricoin.Refusal;
import tricoin.analysis.Analysis;
import tricoin.analysis.Runs;
import tricoin.dataset.Uploads;
import tricoin.platform.Sql;
import tricoin.testing.Eventually;
import tricoin.testing.Visitor;

/** The job system, driven with steps of its own on the real scheduler and database. */
@QuarkusTest
class JobsTest {
    private static final AtomicInteger TRIES = new AtomicInteger();
    private static final Set<String> RUNNING = ConcurrentHashMap.newKeySet();

    /** Runs until it is stopped. */
    record Endless(String label) implements Step {
        @Override
        public Outcome run(Job job) {
            RUNNING.add(label);
            job.progress(label, 0.5);
            while (!job.isStopped()) {
                LockSupport.parkNanos(1_000_000);
            }
            RUNNING.remove(label);
            throw new CancellationException();
        }
    }

    record Flaky(int failures, String label) implements Step {
        @Override
        public Outcome run(Job job) {
            if (TRIES.incrementAndGet() <= failures) {
                throw new IllegalStateException("a fault that this test provokes");
            }
            return Outcome.DONE;
        }
    }

    record Splitting(List<Step> blocks, String label) implements Step {
        @Override
        public Outcome run(Job job) {
            return Outcome.forking(List.of(new Outcome.Fork("all", blocks, new Joining("join"))));
        }
    }

    /** The earlier blocks take the longer, so they finish out of order. */
    record Numbered(int number, String label) implements Step {
        @Override
        public Outcome run(Job job) {
            LockSupport.parkNanos((5 - number) * 20_000_000L);
            return Outcome.of(number);
        }
    }

    record Joining(String label) implements Step {
        @Override
        public Outcome run(Job job) {
            throw Refusal.invalid("Joined " + job.results("all", Integer.class));
        }
    }

    @Inject
    Queue queue;

    @Inject
    Signals signals;

    @Inject
    Sql sql;

    private final Visitor user = Visitor.administrator();

    private JsonPath rate() {
        return Runs.done(user, Uploads.dataset(user, "y\n1\n0\n"), Map.of("model", "rate", "outcome", "y"));
    }

    /** A finished analysis, taken further with the given step. */
    private long running(Step step) {
        long id = rate().getLong("id");
        TRIES.set(0);
        QuarkusTransaction.requiringNew().run(() -> queue.begin(Analysis.findById(id), step, 1));
        return id;
    }

    @Test
    void aJoinGetsItsBlocksResultsInTheirOrder() {
        List<Step> blocks = IntStream.range(0, 5)
                .<Step>mapToObj(number -> new Numbered(number, "block"))
                .toList();

        assertThat(Runs.ended(user, running(new Splitting(blocks, "split"))).getString("error"))
                .isEqualTo("Joined [0, 1, 2, 3, 4]");
    }

    @Test
    void aStepThatThrowsIsTriedAgain() {
        assertThat(Runs.ended(user, running(new Flaky(1, "flaky"))).getString("status"))
                .isEqualTo("done");
        assertThat(TRIES).hasValue(2);
    }

    @Test
    void aStepThatAlwaysThrowsFailsAfterThreeTries() {
        long id = running(new Flaky(99, "broken"));

        assertThat(Runs.ended(user, id).getString("error"))
                .contains("each of 3 tries")
                .doesNotContain("provokes");
        assertThat(TRIES).hasValue(3);
        assertThat(user.page("/analyses/" + id).select(".notice.danger").text()).contains("The analysis failed");
    }

    @Test
    void aRunningJobShowsProgressAndACancelStopsItAndKeepsItsFits() {
        long id = running(new Endless("Counting sheep"));
        Eventually.until(
                "progress is stored",
                30,
                () -> Runs.read(user, "/api/analyses/" + id).getDouble("progress.fraction") == 0.5);
        assertThat(user.page("/analyses/" + id).select("#progress").text()).contains("Counting sheep");

        user.submit("/analyses/" + id + "/cancel", Map.of()).then().statusCode(303);

        Eventually.until("the steps stop", 30, RUNNING::isEmpty);
        JsonPath cancelled = Runs.ended(user, id);
        assertThat(cancelled.getString("status")).isEqualTo("cancelled");
        assertThat(cancelled.getList("fits")).hasSize(1);
        user.browser().get("/analyses/" + id + "/progress").then().header("HX-Refresh", "true");
    }

    @Test
    void aWaitEndsWithItsJobEvenIfNoSignalComes() {
        long id = running(new Endless("unannounced"));
        CompletableFuture<Void> end = signals.nextEnd(id, Duration.ofHours(1));

        QuarkusTransaction.requiringNew().run(() -> Analysis.delete("id", id));

        Eventually.until("the wait ends", 30, end::isDone);
        Eventually.until("the steps stop", 30, RUNNING::isEmpty);
    }

    @Test
    void aWaitingRequestHoldsNoConnection() {
        long id = running(new Endless("awaited"));
        CompletableFuture<JsonPath> waiting =
                CompletableFuture.supplyAsync(() -> Runs.read(user, "/api/analyses/" + id + "?wait=5"));

        Eventually.until("the wait runs out", 60, () -> {
            assertThat(sql.list(
                            "select query from pg_stat_activity where state = 'idle in transaction' and state_change < now() - interval '3 seconds'",
                            row -> row.getString(1)))
                    .isEmpty();
            return waiting.isDone();
        });

        assertThat(waiting.join().getString("status")).isEqualTo("running");
        user.api().delete("/api/analyses/" + id);
        Eventually.until("the steps stop", 30, RUNNING::isEmpty);
    }

    @Test
    void goingOnAfterACancelStoresNoFitTwice() {
        long id = running(new Endless("waiting"));
        long fit = user.api().post("/api/analyses/" + id + "/cancel").jsonPath().getLong("fits[0].id");

        user.api().post("/api/analyses/" + id + "/resume").then().statusCode(202);

        JsonPath resumed = Runs.ended(user, id);
        assertThat(resumed.getString("status")).isEqualTo("done");
        assertThat(resumed.getList("fits.id", Long.class)).containsExactly(fit);
    }

    @Test
    void aSmallJobRunsWhileBlocksHoldEveryWorkerAndDeletingStopsThem() {
        int workers = Runtime.getRuntime().availableProcessors();
        long hog = running(new Splitting(
                IntStream.range(0, workers + 2)
                        .<Step>mapToObj(block -> new Endless("block " + block))
                        .toList(),
                "split"));
        Eventually.until("every worker is busy", 30, () -> RUNNING.size() == workers);

        assertThat(rate().getInt("fits[0].trials")).isEqualTo(2);

        user.api().delete("/api/analyses/" + hog).then().statusCode(204);
        Eventually.until("the steps stop", 30, RUNNING::isEmpty);
    }
}
