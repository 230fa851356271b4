package tricoin.analysis.mixture;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.RowUse;
import tricoin.estimate.classes.ClassesFit;
import tricoin.estimate.mixture.FitSummary;
import tricoin.estimate.mixture.GoodnessOfFit;

public record ClassesResult(ClassesFit estimate, List<Item> items, RowUse rows, String data, List<StartEnd> starts)
        implements MixtureResult {
    /**
     * @param labels those that occur, numbered as in the estimate's probabilities
     * @param success the index of the label that stands for "yes", if one does
     */
    public record Item(
            String name, List<String> labels, @Nullable Integer success) {
        Map<String, Double> byLabel(double[] values) {
            Map<String, Double> named = new LinkedHashMap<>();
            labels.forEach(label -> named.put(label, values[named.size()]));
            return named;
        }
    }

    /** Names the numbers of one class, given as [item][label]. */
    Map<String, Map<String, Double>> byItem(double[][] values) {
        Map<String, Map<String, Double>> named = new LinkedHashMap<>();
        items.forEach(item -> named.put(item.name(), item.byLabel(values[named.size()])));
        return named;
    }

    @Override
    public FitSummary summary() {
        return estimate.summary();
    }

    @Override
    public @Nullable GoodnessOfFit goodness() {
        return estimate.goodness();
    }
}
