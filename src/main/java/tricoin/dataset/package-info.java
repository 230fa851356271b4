/**
 * Datasets and their immutable versions. A version is a list of batches and the settings of each column; analyses read
 * it through {@link tricoin.dataset.Observations}, and pages through its {@link tricoin.dataset.ColumnSummary}s.
 */
package tricoin.dataset;
