package tricoin.estimate.groups;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tricoin.estimate.rate.BetaPrior;
import tricoin.estimate.rate.Counts;

/**
 * The chances of being best as they stood after a batch.
 *
 * @param batch counted from 1
 * @param trials in all groups so far
 */
public record ChanceUpdate(int batch, double trials, List<Double> probabilityBest) {
    public static final int MAX_UPDATES = 100;

    /**
     * One update a batch; of more than {@value #MAX_UPDATES} batches, evenly spaced ones that end with the last.
     *
     * @param batches each batch's own counts, oldest first, for the same groups in the same order
     */
    public static List<ChanceUpdate> byBatch(BetaPrior prior, List<GroupCounts> batches) {
        if (batches.isEmpty()) {
            return List.of();
        }
        int stride = (batches.size() - 1) / MAX_UPDATES + 1;
        Counts[] seen = new Counts[batches.get(0).size()];
        Arrays.fill(seen, Counts.NONE);
        List<ChanceUpdate> updates = new ArrayList<>();
        for (int batch = 1; batch <= batches.size(); batch++) {
            GroupCounts added = batches.get(batch - 1);
            Arrays.setAll(seen, group -> seen[group].plus(added.group(group)));
            if ((batches.size() - batch) % stride == 0) {
                List<Chance> chances =
                        Chance.of(Stream.of(seen).map(prior::updated).toList());
                updates.add(new ChanceUpdate(
                        batch,
                        Stream.of(seen).mapToDouble(Counts::trials).sum(),
                        chances.stream().map(Chance::probabilityBest).toList()));
            }
        }
        return List.copyOf(updates);
    }
}
