package tricoin.estimate.mixture;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** The row loop at the machine's own vector width. */
final class VectorKernel implements RowKernel {
    private static final VectorSpecies<Double> LANES = DoubleVector.SPECIES_PREFERRED;

    @Override
    public int stride(int classes) {
        return LANES.loopBound(classes + LANES.length() - 1);
    }

    @Override
    public void multiply(double[] joint, int stride, int first, int count, byte[] codes, double[] table, int offset) {
        for (int k = 0; k < stride; k += LANES.length()) {
            for (int i = 0; i < count; i++) {
                DoubleVector.fromArray(LANES, joint, i * stride + k)
                        .mul(DoubleVector.fromArray(LANES, table, offset + (codes[first + i] & 0xFF) * stride + k))
                        .intoArray(joint, i * stride + k);
            }
        }
    }

    @Override
    public void scatter(
            double[] joint,
            double[] scales,
            int stride,
            int first,
            int count,
            byte[] codes,
            double[] histogram,
            int offset) {
        for (int k = 0; k < stride; k += LANES.length()) {
            for (int i = 0; i < count; i++) {
                int at = offset + (codes[first + i] & 0xFF) * stride + k;
                DoubleVector.fromArray(LANES, joint, i * stride + k)
                        .mul(scales[i])
                        .add(DoubleVector.fromArray(LANES, histogram, at))
                        .intoArray(histogram, at);
            }
        }
    }
}
