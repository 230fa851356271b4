package tricoin.estimate.mixture;

/** The row loop for a JVM without the Vector API. */
final class ScalarKernel implements RowKernel {
    @Override
    public int stride(int classes) {
        return classes;
    }

    @Override
    public void multiply(double[] joint, int stride, int first, int count, byte[] codes, double[] table, int offset) {
        for (int k = 0; k < stride; k++) {
            for (int i = 0; i < count; i++) {
                joint[i * stride + k] *= table[offset + (codes[first + i] & 0xFF) * stride + k];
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
        for (int k = 0; k < stride; k++) {
            for (int i = 0; i < count; i++) {
                histogram[offset + (codes[first + i] & 0xFF) * stride + k] += joint[i * stride + k] * scales[i];
            }
        }
    }
}
