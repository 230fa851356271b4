package tricoin.estimate.inference;

import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import tricoin.estimate.covariates.Cases;
import tricoin.estimate.covariates.CovariateModel;

public record EstimableCovariates(CovariateModel model) implements EstimableItems {
    @Override
    public Cases cases() {
        return model.cases();
    }

    @Override
    public Estimates estimates(double[] parameters) {
        return Estimates.withCovariates(
                model.shares(parameters),
                model.probabilities(parameters),
                cases().strata().covariates(),
                model.coefficients(parameters));
    }

    @Override
    public double[] parameters(Estimates estimates) {
        return model.parameters(estimates.coefficients(), estimates.probabilities());
    }

    @Override
    public EstimableItems simulate(Estimates truth, UniformRandomProvider random) {
        return new EstimableCovariates(model.simulate(parameters(truth), random));
    }

    @Override
    public Estimable withClasses(int classes) {
        return new EstimableCovariates(model.withClasses(classes));
    }

    @Override
    public @Nullable Estimates errors(Estimates peak) {
        return new ClassErrors(cases(), model.smoothing(), peak).compute();
    }
}
