package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.job.Job;
import tricoin.estimate.mixture.MixtureModel;
import tricoin.estimate.mixture.Search;
import tricoin.estimate.mixture.SearchSettings;
import tricoin.estimate.mixture.Solution;
import tricoin.estimate.mixture.StartResult;
import tricoin.platform.Formats;

/** The search for one class count, as the steps of a job see it. */
final class ClassSearch {
    private final Job job;
    private final Mixture mixture;
    private final MixtureModel model;
    private final SearchSettings settings;

    ClassSearch(Job job, int classes) {
        this.job = job;
        this.mixture = Mixture.of(job);
        this.model = mixture.model(classes);
        this.settings = MixtureEstimator.settings(job.request());
    }

    static int startsWanted(AnalysisRequest request, int classes, List<StartResult> done) {
        return Search.startsWanted(
                MixtureEstimator.settings(request),
                classes,
                MixtureEstimator.hasGivenStart(request),
                done.stream().mapToDouble(StartResult::objective).toArray());
    }

    static String label(AnalysisRequest request, int classes) {
        return "Fitting " + Formats.of(classes, requireNonNull(request.model()).noun());
    }

    double secondsPerIteration() {
        return model.nanosPerIteration() / 1e9;
    }

    /** On the calling thread. */
    StartResult run(int start) {
        return Search.run(model, settings, start, start + 1, Runnable::run, job::isStopped)
                .get(0);
    }

    /** Runs starts in order on all the compute threads, and begins none after the deadline. */
    List<StartResult> runUntil(int from, int to, long deadlineNanos) {
        AtomicInteger next = new AtomicInteger(from);
        StartResult[] results = new StartResult[to];
        Runnable takeStarts = () -> {
            for (int start = next.getAndIncrement(); start < to; start = next.getAndIncrement()) {
                results[start] = run(start);
                if (System.nanoTime() - deadlineNanos > 0) {
                    return;
                }
            }
        };
        CompletableFuture.allOf(IntStream.range(0, Math.min(job.threads(), to - from))
                        .mapToObj(thread -> CompletableFuture.runAsync(takeStarts, job.pool()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        return Arrays.asList(results).subList(from, Math.min(to, next.get()));
    }

    /** Polishes the winner, and stores the fit with every start's history. */
    void conclude(List<StartResult> starts) {
        Solution solution = Search.finish(model, settings, starts, job::isStopped);
        job.saveFit(model.classes(), mixture.result(model, solution), fit -> Histories.save(fit.id, solution.starts()));
    }
}
