package tricoin.estimate.inference;

import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import tricoin.estimate.classes.ClassesModel;
import tricoin.estimate.covariates.Cases;

public record EstimableClasses(ClassesModel model, double smoothing) implements EstimableItems {
    @Override
    public Cases cases() {
        return Cases.of(model.answers());
    }

    @Override
    public Estimates estimates(double[] parameters) {
        return Estimates.ofClasses(model.shares(parameters), model.probabilities(parameters));
    }

    @Override
    public double[] parameters(Estimates estimates) {
        return model.parameters(estimates.shares(), estimates.probabilities());
    }

    @Override
    public EstimableItems simulate(Estimates truth, UniformRandomProvider random) {
        return new EstimableClasses(model.simulate(parameters(truth), random), smoothing);
    }

    @Override
    public Estimable withClasses(int classes) {
        return new EstimableClasses(model.withClasses(classes), smoothing);
    }

    @Override
    public @Nullable Estimates errors(Estimates peak) {
        return new ClassErrors(cases(), smoothing, peak).compute();
    }
}
