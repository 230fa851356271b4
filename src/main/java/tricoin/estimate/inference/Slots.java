package tricoin.estimate.inference;

import java.util.Arrays;
import java.util.stream.IntStream;
import tricoin.estimate.classes.Answers;

/** Numbers the labels that carry information: those that have weight, of items that have two or more such labels. */
public final class Slots {
    public static final int NONE = -1;

    private final int[][] ofLabel;
    private final int[] firsts;

    public Slots(Answers answers) {
        ofLabel = new int[answers.items()][];
        firsts = new int[answers.items() + 1];
        int next = 0;
        for (int item = 0; item < ofLabel.length; item++) {
            double[] weights = answers.labelWeights(item);
            boolean informative =
                    Arrays.stream(weights).filter(weight -> weight > 0).count() > 1;
            ofLabel[item] = new int[weights.length];
            for (int label = 0; label < weights.length; label++) {
                ofLabel[item][label] = informative && weights[label] > 0 ? next++ : NONE;
            }
            firsts[item + 1] = next;
        }
    }

    public int items() {
        return ofLabel.length;
    }

    public int count() {
        return firsts[items()];
    }

    public int of(int item, int label) {
        return ofLabel[item][label];
    }

    /** An item's slots run from its first up to the next item's. */
    public int first(int item) {
        return firsts[item];
    }

    /** The item's labels that have a slot. */
    public int[] labels(int item) {
        return IntStream.range(0, ofLabel[item].length)
                .filter(label -> of(item, label) != NONE)
                .toArray();
    }
}
