package tricoin.analysis.job;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * Wakes workers and waiting requests in every process, through PostgreSQL's LISTEN and NOTIFY. A signal is delivered
 * when its transaction commits. One can be lost in an outage, so listeners also poll, slowly.
 */
@ApplicationScoped
public class Signals {
    private static final Logger LOG = Logger.getLogger(Signals.class);
    private static final String CHANNEL = "tricoin_jobs";
    private static final int PATIENCE_MILLIS = 1000;

    private record Waiter(long analysisId, CompletableFuture<Void> wake) {}

    private final DataSource database;
    private final Set<Waiter> waiters = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService listener =
            Executors.newSingleThreadScheduledExecutor(Threads.named("signals"));
    private final Map<String, Runnable> workers = new ConcurrentHashMap<>();

    Signals(DataSource database) {
        this.database = database;
    }

    void start(@Observes StartupEvent event) {
        listener.scheduleWithFixedDelay(this::listen, 0, PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent event) {
        listener.shutdown();
    }

    void onWork(Lane lane, Runnable wake) {
        workers.put(lane.name(), wake);
    }

    void announceWork(Lane lane) {
        send(lane.name());
    }

    public void announceEnd(long analysisId) {
        send(Long.toString(analysisId));
    }

    /** Completes when the analysis next ends, or after the timeout. Ask before reading its status, or an end can slip by. */
    public CompletableFuture<Void> nextEnd(long analysisId, Duration timeout) {
        Waiter waiter = new Waiter(analysisId, new CompletableFuture<>());
        waiters.add(waiter);
        waiter.wake()
                .completeOnTimeout(null, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((unused, failure) -> waiters.remove(waiter));
        return waiter.wake();
    }

    private static void send(String payload) {
        Panache.getEntityManager()
                .createNativeQuery("select count(pg_notify(?1, ?2))")
                .setParameter(1, CHANNEL)
                .setParameter(2, payload)
                .getSingleResult();
    }

    private void listen() {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("listen " + CHANNEL);
            PGConnection postgres = connection.unwrap(PGConnection.class);
            while (!listener.isShutdown()) {
                for (PGNotification signal :
                        requireNonNullElse(postgres.getNotifications(PATIENCE_MILLIS), new PGNotification[0])) {
                    deliver(signal.getParameter());
                }
            }
        } catch (SQLException e) {
            LOG.debug("Lost the connection for signals; will listen again", e);
        }
    }

    private void deliver(String payload) {
        workers.getOrDefault(payload, () -> {}).run();
        waiters.stream()
                .filter(waiter -> payload.equals(Long.toString(waiter.analysisId())))
                .forEach(waiter -> waiter.wake().complete(null));
    }
}
