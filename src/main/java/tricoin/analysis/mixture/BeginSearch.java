package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.job.Job;
import tricoin.analysis.job.Outcome;
import tricoin.analysis.job.Step;

/**
 * The first step of a mixture. It fits what it can in a moment, which is all of a small analysis, and cuts the rest into
 * blocks. A start's result depends only on its number, so where the cut falls changes nothing.
 */
record BeginSearch() implements Step {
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

        Moment moment = new Moment(job);
        List<ChooseBest> unfinished = Searches.begin(job, left, moment);
        if (!InferenceOptions.asksForMore(request)) {
            return Searches.fork(request, unfinished);
        }
        return unfinished.isEmpty() ? BeginInference.run(job, moment) : BeginInference.after(request, unfinished);
    }
}
