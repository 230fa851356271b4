package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.Fit;
import tricoin.analysis.job.Job;
import tricoin.analysis.job.Outcome;
import tricoin.analysis.job.Step;
import tricoin.estimate.bootstrap.Bootstrap;

/**
 * Runs once every fit is stored, and adds what was asked of them. Like the search, it does what it can in a moment and
 * cuts the rest into blocks.
 */
record BeginInference(double seconds) implements Step {
    /** Rows times columns that can be described without a step of their own. */
    private static final double CELLS_A_SECOND = 2e6;

    /** Hands unfinished searches to the workers, with this step to follow them. */
    static Outcome after(AnalysisRequest request, List<ChooseBest> unfinished) {
        double starts = Stream.of(Procedure.values())
                .mapToDouble(procedure -> (double) procedure.replicates(request) * procedure.startsPerReplicate())
                .sum();
        double secondsPerStart =
                unfinished.stream().mapToDouble(ChooseBest::seconds).sum();
        return Searches.fork(request, unfinished).then(new BeginInference(starts * secondsPerStart));
    }

    @Override
    public String label() {
        return "Preparing the inference";
    }

    @Override
    public Outcome run(Job job) {
        Mixture.of(job);
        return run(job, new Moment(job));
    }

    static Outcome run(Job job, Moment moment) {
        AnalysisRequest request = job.request();
        List<Integer> only = requireNonNullElse(request.inferFor(), List.of());
        List<Fit> fits = job.fitted().stream()
                .filter(classes -> only.isEmpty() || only.contains(classes))
                .map(job::fit)
                .toList();
        List<ChooseBest> unfinished = Searches.begin(job, missingBaselines(request, fits), moment);
        if (!unfinished.isEmpty()) {
            return after(request, unfinished);
        }
        List<Outcome.Fork> forks = new ArrayList<>();
        for (Fit fit : fits) {
            if (DescribeClasses.isDue(job, fit)) {
                describe(job, fit, moment).ifPresent(forks::add);
            }
        }
        for (Fit fit : fits) {
            MixtureResult result = result(request, fit);
            for (Procedure procedure : Procedure.values()) {
                if (procedure.isDue(request, result.summary(), Inference.of(fit))) {
                    bootstrap(job, procedure, result, moment).ifPresent(forks::add);
                }
            }
        }
        return Outcome.forking(forks);
    }

    private static List<Integer> missingBaselines(AnalysisRequest request, List<Fit> fits) {
        return fits.stream()
                .filter(fit ->
                        Procedure.RATIO_TEST.isDue(request, result(request, fit).summary(), Inference.of(fit)))
                .filter(fit -> !ClassSearch.isAsked(request, fit.classes - 1)
                        && Inference.of(fit).baseline() == null)
                .map(fit -> fit.classes - 1)
                .toList();
    }

    private static Optional<Outcome.Fork> describe(Job job, Fit fit, Moment moment) {
        AnalysisRequest request = job.request();
        double cells = (double) result(request, fit).rows().rows()
                * requireNonNull(request.describeBy()).size();
        DescribeClasses step = new DescribeClasses(fit.classes, cells / CELLS_A_SECOND);
        if (!moment.admits(step.seconds())) {
            return Optional.of(new Outcome.Fork("descriptions", List.of(), step));
        }
        step.run(job);
        return Optional.empty();
    }

    private static Optional<Outcome.Fork> bootstrap(Job job, Procedure procedure, MixtureResult fit, Moment moment) {
        int classes = fit.summary().classes();
        int asked = procedure.replicates(job.request());
        double secondsEach = RunReplicates.secondsEach(job, procedure, fit);
        Replicates early = Replicates.NONE;
        if (moment.admits(secondsEach)) {
            job.progress(procedure.label(job.request(), classes), 0);
            Bootstrap<?> bootstrap = procedure.on(job, classes);
            long began = System.nanoTime();
            List<Optional<double[]>> rows =
                    moment.run(0, asked, number -> Optional.ofNullable(bootstrap.replicate(number, job::isStopped)));
            secondsEach = moment.secondsEach(began, rows.size());
            early = new Replicates(
                    rows.size(),
                    secondsEach * rows.size(),
                    bootstrap.condense(rows.stream().flatMap(Optional::stream).toList()));
            if (early.count() == asked) {
                Inference.add(job, classes, bootstrap.conclude(early.rows(), asked));
                return Optional.empty();
            }
        }
        return Optional.of(ConcludeBootstrap.fork(job.request(), procedure, classes, early, secondsEach));
    }

    private static MixtureResult result(AnalysisRequest request, Fit fit) {
        return MixtureResult.of(requireNonNull(request.model()), fit);
    }
}
