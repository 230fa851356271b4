package tricoin.analysis.job;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;
import tricoin.Refusal;
import tricoin.analysis.Analysis;
import tricoin.platform.Json;
import tricoin.platform.Outages;

/** Runs one step, and decides what becomes of it when it does not succeed. */
final class StepRunner {
    private static final Logger LOG = Logger.getLogger(StepRunner.class);
    private static final int MOST_ATTEMPTS = 3;

    private final Job.Services services;
    private final Queue queue;
    private final Workbenches benches;
    private final JobMetrics metrics;
    private final Set<Job> running = ConcurrentHashMap.newKeySet();
    private final Set<Queue.Claim> interrupted = ConcurrentHashMap.newKeySet();
    private volatile boolean stopping;

    StepRunner(Job.Services services, Workbenches benches, JobMetrics metrics) {
        this.services = services;
        this.queue = services.queue();
        this.benches = benches;
        this.metrics = metrics;
    }

    /** Returns whether the step is dealt with; if not, it is to be tried again shortly, by any worker. */
    boolean run(long stepId) {
        handBack();
        Analysis analysis = queue.analysisOf(stepId).orElse(null);
        if (analysis == null) {
            return true;
        }
        Workbenches.Bench bench =
                benches.take(analysis.id, analysis.memoryBytes).orElse(null);
        if (bench == null) {
            return false;
        }
        try {
            return queue.claim(analysis.id, stepId)
                    .map(claim -> attempt(claim, bench))
                    .orElse(true);
        } finally {
            benches.release(bench);
        }
    }

    private boolean attempt(Queue.Claim claim, Workbenches.Bench bench) {
        if (claim.attempt() > MOST_ATTEMPTS) {
            queue.fail(
                    claim,
                    "The worker stopped each of the " + MOST_ATTEMPTS
                            + " times that it took this analysis. It may have run out of memory; the server’s log can say.");
            return true;
        }
        Job job = new Job(services, claim, bench);
        running.add(job);
        long began = System.nanoTime();
        try {
            if (stopping) {
                throw new CancellationException();
            }
            benches.requireRoom(claim.analysis().memoryBytes);
            Step step = Json.read(claim.work(), Step.class);
            job.progress(step.label(), 0);
            Outcome outcome = step.run(job);
            String result = outcome.result() == null ? null : Json.write(outcome.result());
            queue.finish(claim, result, outcome.forks(), (System.nanoTime() - began) / 1e9);
            metrics.stepEnded(JobMetrics.StepEnd.FINISHED, began);
            return true;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            // A step that is no longer wanted finds its writes dropped or its fits gone, which is no fault.
            if (isInterruption(failure) || queue.analysisOf(claim.stepId()).isEmpty()) {
                metrics.stepEnded(JobMetrics.StepEnd.STOPPED, began);
                interrupted.add(claim);
                handBack();
                return false;
            }
            metrics.stepEnded(JobMetrics.StepEnd.FAILED, began);
            return recover(claim, failure);
        } finally {
            // Its helper threads may still be at work.
            job.stop();
            running.remove(job);
        }
    }

    private boolean recover(Queue.Claim claim, Throwable failure) {
        Refusal refusal = ExceptionUtils.throwableOfType(failure, Refusal.class);
        if (refusal != null) {
            queue.fail(claim, refusal.getMessage());
            return true;
        }
        LOG.errorf(failure, "Try %d of a step of analysis %d failed", claim.attempt(), claim.analysis().id);
        if (claim.attempt() < MOST_ATTEMPTS) {
            return false;
        }
        boolean memory = ExceptionUtils.throwableOfType(failure, OutOfMemoryError.class) != null;
        queue.fail(
                claim,
                memory
                        ? "The worker ran out of memory. Use fewer rows, items or classes, or give Tricoin a larger heap."
                        : "The analysis met a fault in Tricoin on each of " + MOST_ATTEMPTS
                                + " tries. The server’s log has the cause.");
        return true;
    }

    private static boolean isInterruption(Throwable failure) {
        return ExceptionUtils.throwableOfType(failure, CancellationException.class) != null
                || Outages.isOutage(failure);
    }

    /** In an outage this fails too, so a claim is remembered until it succeeds. */
    private void handBack() {
        for (Queue.Claim claim : interrupted) {
            queue.handBack(claim);
            interrupted.remove(claim);
        }
    }

    /** Stores the progress of running steps, and stops those that are no longer wanted. */
    void tick() {
        benches.clearIdle();
        try {
            handBack();
            running.forEach(Job::report);
        } catch (RuntimeException e) {
            LOG.debug("Could not store progress; will try again", e);
        }
    }

    void stop() {
        stopping = true;
        running.forEach(Job::stop);
    }
}
