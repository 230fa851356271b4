package tricoin.analysis.rate;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.EarlierBelief;
import tricoin.analysis.Evidence;
import tricoin.analysis.RowCounts;
import tricoin.analysis.job.Job;
import tricoin.analysis.job.Outcome;
import tricoin.analysis.job.Step;
import tricoin.dataset.BatchRange;
import tricoin.dataset.Observations;
import tricoin.estimate.rate.NextTosses;
import tricoin.estimate.rate.RateFit;
import tricoin.platform.Json;
import tricoin.platform.Secrets;

/** The whole job of a rate analysis. */
record FitRate(@Nullable EarlierBelief earlier) implements Step {
    @Override
    public String label() {
        return "Estimating the rate";
    }

    @Override
    public Outcome run(Job job) {
        AnalysisRequest request = job.request();
        Observations rows = job.observations();
        RowCounts all = RowCounts.read(rows, request);
        Evidence known = earlier == null ? Evidence.NONE : earlier.evidence();
        Evidence.Part offered = Evidence.Part.of(rows, request, all, rows.batches());

        List<BatchRange> fresh = new ArrayList<>();
        BitSet counted = new BitSet();
        for (BatchRange batch : rows.batches()) {
            if (known.holds(offered, batch.batchId())) {
                counted.set(batch.firstRow(), batch.endRow());
            } else {
                fresh.add(batch);
            }
        }
        RowCounts tosses = all.without("Already counted in the prior", counted::get);
        RateFit estimate = RateFit.of(
                earlier == null ? request.priorOrUniform() : earlier.belief(),
                fresh.stream()
                        .map(batch -> tosses.total(batch.firstRow(), batch.endRow()))
                        .toList(),
                request.intervalLevel(),
                requireNonNullElse(request.nextTosses(), NextTosses.DEFAULT_TOSSES));
        RateResult result = new RateResult(
                estimate,
                fresh.stream().map(BatchRange::label).toList(),
                tosses.reading(),
                tosses.failureLabels(),
                tosses.account(),
                earlier,
                rows.batches().size() - fresh.size(),
                known.absentFrom(rows.version()),
                known.plus(Evidence.Part.of(rows, request, tosses, fresh)),
                Secrets.hash(Json.write(Arrays.asList(
                        rows.fingerprint(),
                        tosses.reading(),
                        request.weight(),
                        counted.toLongArray(),
                        estimate.counts()))));
        job.saveFit(1, result, fit -> {});
        return Outcome.DONE;
    }
}
