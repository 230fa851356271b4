package tricoin.estimate.inference;

import org.apache.commons.rng.UniformRandomProvider;
import tricoin.estimate.covariates.Cases;

/** A mixture of answers to items, with or without covariates. */
public interface EstimableItems extends Estimable {
    Cases cases();

    @Override
    EstimableItems simulate(Estimates truth, UniformRandomProvider random);
}
