package tricoin.estimate.mixture;

/**
 * The two passes of the row loop that have classes in vector lanes. Lanes never mix, so every form and width gives the
 * same bits. Pattern {@code first + i} has its classes at {@code joint[i * stride]}, and code {@code c} of a chunk has
 * them at {@code offset + c * stride}.
 */
interface RowKernel {
    /** The vector form if this JVM has the module. */
    static RowKernel fastest() {
        boolean vectors = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        return vectors ? new VectorKernel() : new ScalarKernel();
    }

    /** How far apart runs of this many classes must lie. */
    int stride(int classes);

    /** Multiplies each pattern's joint probabilities by the table entry of its code. */
    void multiply(double[] joint, int stride, int first, int count, byte[] codes, double[] table, int offset);

    /** Adds each pattern's joint probabilities, times its scale, to the histogram entry of its code. */
    void scatter(
            double[] joint,
            double[] scales,
            int stride,
            int first,
            int count,
            byte[] codes,
            double[] histogram,
            int offset);
}
