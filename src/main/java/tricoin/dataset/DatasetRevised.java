package tricoin.dataset;

/** Fired in the transaction that gives a dataset its next version, with the dataset locked. */
public record DatasetRevised(Dataset dataset) {}
