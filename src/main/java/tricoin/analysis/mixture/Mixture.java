package tricoin.analysis.mixture;

import org.jspecify.annotations.Nullable;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.Model;
import tricoin.analysis.job.Job;
import tricoin.dataset.Observations;
import tricoin.estimate.mixture.MixtureModel;
import tricoin.estimate.mixture.Solution;

/** An analysis's observations, prepared for the EM driver. It is shared by the threads that fit them. */
abstract sealed class Mixture permits CoinsMixture, ClassesMixture {
    private @Nullable MixtureModel latest;

    static Mixture of(Job job) {
        return job.prepared(Mixture.class, () -> read(job.observations(), job.request()));
    }

    static Mixture read(Observations rows, AnalysisRequest request) {
        return request.model() == Model.COINS ? new CoinsMixture(rows, request) : new ClassesMixture(rows, request);
    }

    /** Class counts are worked through in order, so the latest model is the only one worth its memory. */
    final synchronized MixtureModel model(int classes) {
        if (latest == null || latest.classes() != classes) {
            latest = newModel(classes);
        }
        return latest;
    }

    abstract MixtureModel newModel(int classes);

    abstract MixtureResult result(MixtureModel model, Solution solution);

    abstract RowMemberships memberships(MixtureResult result);
}
