package tricoin.estimate.inference;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import tricoin.estimate.coins.CoinsModel;
import tricoin.estimate.coins.CoinsOptions;

/** @param options as they were asked for; held shares return whenever the class count matches them again */
public record EstimableCoins(CoinsModel model, CoinsOptions options) implements Estimable {
    @Override
    public Estimates estimates(double[] parameters) {
        return Estimates.ofCoins(model.shares(parameters), model.rates(parameters));
    }

    @Override
    public double[] parameters(Estimates estimates) {
        return DoubleStream.concat(Arrays.stream(estimates.shares()), Arrays.stream(estimates.rates()))
                .toArray();
    }

    @Override
    public Estimable simulate(Estimates truth, UniformRandomProvider random) {
        return new EstimableCoins(model.simulate(parameters(truth), random), options);
    }

    @Override
    public Estimable withClasses(int classes) {
        double[] held = options.fixedShares() ? options.startShares() : null;
        if (held == null || held.length != classes) {
            return new EstimableCoins(model.withClasses(classes), options);
        }
        CoinsOptions randomRates = new CoinsOptions(held, null, true, options.alpha(), options.beta());
        return new EstimableCoins(CoinsModel.of(model.tosses(), classes, randomRates), options);
    }

    @Override
    public @Nullable Estimates errors(Estimates peak) {
        return new CoinErrors(model, peak).compute();
    }
}
