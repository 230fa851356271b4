package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.job.Job;
import tricoin.analysis.job.Outcome;
import tricoin.analysis.job.Step;
import tricoin.estimate.mixture.StartResult;

/**
 * The first step of a mixture. It fits what it can in a moment, which is all of a small analysis, and cuts the rest into
 * blocks. A start's result depends only on its number, so where the cut falls changes nothing.
 */
record BeginSearch() implements Step {
    private static final double MOMENT_SECONDS = 2;
    private static final int FEWEST_ITERATIONS = 30;
    private static final int USUAL_ITERATIONS = 60;

    /** More classes make an iteration dearer, and take more iterations. */
    private static final double GROWTH = 2;

    @Override
    public String label() {
        return "Reading the data";
    }

    @Override
    public Outcome run(Job job) {
        AnalysisRequest request = job.request();
        List<Integer> left = new ArrayList<>(requireNonNull(request.classes()));
        left.removeAll(job.fitted());
        Mixture.of(job);
        long deadline = System.nanoTime() + (long) (MOMENT_SECONDS * 1e9);
        for (; !left.isEmpty(); left.remove(0)) {
            int classes = left.get(0);
            job.progress(ClassSearch.label(request, classes), 0);
            ClassSearch search = new ClassSearch(job, classes);
            boolean small = search.secondsPerIteration() * FEWEST_ITERATIONS < MOMENT_SECONDS / 4;
            List<StartResult> done = new ArrayList<>();
            long began = System.nanoTime();
            for (int wanted = ClassSearch.startsWanted(request, classes, done);
                    wanted > done.size();
                    wanted = ClassSearch.startsWanted(request, classes, done)) {
                if (!small || System.nanoTime() - deadline > 0) {
                    double secondsPerStart = done.isEmpty()
                            ? search.secondsPerIteration() * USUAL_ITERATIONS
                            : (System.nanoTime() - began) / 1e9 * job.threads() / done.size();
                    return share(request, left, done, secondsPerStart);
                }
                done.addAll(search.runUntil(done.size(), wanted, deadline));
            }
            search.conclude(done);
        }
        return Outcome.DONE;
    }

    private static Outcome share(
            AnalysisRequest request, List<Integer> left, List<StartResult> done, double secondsPerStart) {
        int first = left.get(0);
        return Outcome.forking(left.stream()
                .map(classes -> {
                    List<StartResult> own = classes == first ? done : List.of();
                    double seconds = secondsPerStart * Math.pow((double) classes / first, GROWTH);
                    return new ChooseBest(classes, own, seconds, ClassSearch.label(request, classes))
                            .after(own.size(), ClassSearch.startsWanted(request, classes, own));
                })
                .toList());
    }
}
