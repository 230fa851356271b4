package tricoin.analysis.job;

import java.util.ArrayList;
import java.util.List;

/** Cuts a range of starts or replicates into blocks for workers to share. */
public final class Blocks {
    private static final double LONGEST_SECONDS = 2;
    private static final double SHORTEST_SECONDS = 0.15;
    private static final int PARTS_OF_REST = 6;

    /** Makes the step for the numbers from {@code from} up to, not including, {@code to}. */
    public interface Maker {
        Step block(int from, int to);
    }

    private Blocks() {}

    /** Blocks shrink towards the end, so that the workers finish together. */
    public static List<Step> cut(int from, int to, double secondsEach, Maker maker) {
        List<Step> blocks = new ArrayList<>();
        for (int first = from; first < to; ) {
            int rest = to - first;
            double seconds = Math.max(SHORTEST_SECONDS, Math.min(LONGEST_SECONDS, rest * secondsEach / PARTS_OF_REST));
            int size = (int) Math.max(1, Math.min(rest, seconds / secondsEach));
            blocks.add(maker.block(first, first + size));
            first += size;
        }
        return blocks;
    }
}
