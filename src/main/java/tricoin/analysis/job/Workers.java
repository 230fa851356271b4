package tricoin.analysis.job;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.exceptions.ExecutionException;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import tricoin.analysis.Fits;
import tricoin.dataset.ObservationStore;
import tricoin.estimate.classes.WarmUp;

/** This process's worker pool. db-scheduler hands it steps, and revives those of workers that have died. */
@Singleton
class Workers {
    private static final Logger LOG = Logger.getLogger(Workers.class);
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration RETRY = Duration.ofMillis(500);
    private static final Duration HEARTBEAT = Duration.ofSeconds(3);
    private static final int MISSED_HEARTBEATS = 5;
    private static final int TICK_MILLIS = 400;

    private final int threads;
    private Runnable shutdown = () -> {};

    Workers(@ConfigProperty(name = "tricoin.workers") Optional<Integer> threads) {
        this.threads = threads.orElse(Runtime.getRuntime().availableProcessors());
    }

    void start(
            @Observes StartupEvent event,
            DataSource database,
            Signals signals,
            Queue queue,
            Workbenches benches,
            ObservationStore observations,
            Fits fits,
            JobMetrics metrics) {
        if (threads <= 0) {
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads, Threads.named("compute"));
        Threads.of(Lane.LATER).newThread(WarmUp::run).start();
        StepRunner runner =
                new StepRunner(new Job.Services(queue, observations, fits, pool, threads), benches, metrics);
        List<Scheduler> schedulers = Stream.of(Lane.values())
                .map(lane -> schedule(lane, database, signals, queue, runner))
                .toList();
        ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(Threads.named("progress"));
        ticker.scheduleWithFixedDelay(runner::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        shutdown = () -> {
            schedulers.forEach(Scheduler::pause);
            runner.stop();
            schedulers.forEach(Scheduler::stop);
            ticker.shutdown();
            pool.shutdown();
        };
    }

    void stop(@Observes ShutdownEvent event) {
        shutdown.run();
    }

    private Scheduler schedule(Lane lane, DataSource database, Signals signals, Queue queue, StepRunner runner) {
        Scheduler scheduler = Scheduler.create(database, task(queue, runner))
                .schedulerName(new SchedulerName.Fixed(queue.workerName()))
                .tableName(lane.table())
                .threads(threads)
                .executorService(Executors.newFixedThreadPool(threads, Threads.of(lane)))
                .jdbcCustomization(Queue.DIALECT)
                .enablePriority()
                // Take a step whenever a thread is free, and never more: another worker could be running it.
                .pollUsingLockAndFetch((threads - 0.5) / threads, 1)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(Duration.ofSeconds(5))
                .build();
        signals.onWork(lane, scheduler::triggerCheckForDueExecutions);
        scheduler.start();
        return scheduler;
    }

    private static Task<Void> task(Queue queue, StepRunner runner) {
        return Tasks.custom(Queue.TASK)
                .onDeadExecution((dead, operations) -> {
                    queue.endTransactionsOf(
                            dead.getExecution().pickedBy, HEARTBEAT.multipliedBy(MISSED_HEARTBEATS - 2));
                    operations.reschedule(dead, Instant.now());
                })
                // Only the database can fail here: the runner deals with a step's own failures.
                .onFailure((ended, operations) -> completion(false).complete(ended, operations))
                .execute((task, context) -> completion(runner.run(Long.parseLong(task.getId()))));
    }

    private static CompletionHandler<Void> completion(boolean dealtWith) {
        return (ended, operations) -> {
            try {
                if (dealtWith) {
                    operations.remove();
                } else {
                    operations.reschedule(ended, Instant.now().plus(RETRY));
                }
            } catch (ExecutionException claimLost) {
                LOG.warnf(
                        "This worker was silent for too long, and step %s has been taken over.",
                        ended.getExecution().getId());
            }
        };
    }
}
