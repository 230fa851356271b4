package tricoin.analysis.mixture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.RowUse;
import tricoin.estimate.coins.CoinsFit;
import tricoin.estimate.coins.SmoothSpread;
import tricoin.estimate.inference.Estimates;
import tricoin.estimate.inference.Uncertainty;
import tricoin.estimate.mixture.FitSummary;
import tricoin.estimate.mixture.GoodnessOfFit;

/**
 * @param oneCoinBic that of a single coin, whether or not one was asked for
 * @param reading in words, what was counted
 */
public record CoinsResult(
        CoinsFit estimate,
        Uncertainty uncertainty,
        double oneCoinBic,
        @Nullable SmoothSpread spread,
        String reading,
        RowUse rows,
        String data,
        List<StartEnd> starts)
        implements MixtureResult {
    @Override
    public FitSummary summary() {
        return estimate.summary();
    }

    @Override
    public Estimates estimates() {
        return Estimates.ofCoins(summary().shares(), estimate.rates());
    }

    @Override
    public @Nullable GoodnessOfFit goodness() {
        return estimate.goodness();
    }
}
