package tricoin.analysis.mixture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.Fit;
import tricoin.analysis.Model;
import tricoin.analysis.RowUse;
import tricoin.estimate.inference.Estimates;
import tricoin.estimate.inference.Uncertainty;
import tricoin.estimate.mixture.FitSummary;
import tricoin.estimate.mixture.GoodnessOfFit;

/** What the stored fits of coins and of classes have in common. */
public sealed interface MixtureResult permits CoinsResult, ClassesResult {
    static MixtureResult of(Model model, Fit fit) {
        return model == Model.COINS ? fit.result(CoinsResult.class) : fit.result(ClassesResult.class);
    }

    /** The number of classes to recommend among an analysis's fits. */
    static @Nullable Integer recommended(Model model, List<Fit> fits) {
        return FitSummary.recommended(
                fits.stream().map(fit -> of(model, fit).summary()).toList());
    }

    FitSummary summary();

    /** In the one shape that standard errors and bootstrap intervals also have. */
    Estimates estimates();

    Uncertainty uncertainty();

    @Nullable
    GoodnessOfFit goodness();

    RowUse rows();

    /** Equal for fits of the same rows, items and coding: those whose likelihoods can be ranked. */
    String data();

    List<StartEnd> starts();
}
