package tricoin.analysis.mixture;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tricoin.estimate.bootstrap.Percentiles;
import tricoin.estimate.bootstrap.RatioTest;
import tricoin.estimate.bootstrap.Residuals;
import tricoin.estimate.inference.Description;
import tricoin.estimate.inference.Estimates;
import tricoin.estimate.mixture.Classification;

/** Standard errors and all that was added to a fit, as the API gives them. Null stands for whatever does not exist. */
@JsonInclude(JsonInclude.Include.ALWAYS)
record InferenceJson(
        @Nullable Shaped standardErrors,
        @Nullable String whyNoStandardErrors,
        RatioTest.@Nullable Result blrt,
        @Nullable Intervals bootstrapIntervals,
        @Nullable ItemPairs residuals,
        @Nullable List<Described> descriptions) {
    /** Numbers laid out like the fit's estimates. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Shaped(
            List<Double> shares,
            @Nullable List<Double> rates,
            @Nullable List<Map<String, Map<String, Double>>> probabilities,
            @Nullable List<Map<String, Double>> coefficients) {
        static Shaped of(MixtureResult result, Estimates numbers) {
            if (result instanceof ClassesResult classes) {
                return new Shaped(
                        boxed(numbers.shares()),
                        null,
                        Arrays.stream(numbers.probabilities())
                                .map(classes::byItem)
                                .toList(),
                        classes.byTerm(numbers.coefficients()));
            }
            return new Shaped(boxed(numbers.shares()), boxed(numbers.rates()), null, null);
        }
    }

    record Assignments(
            double[] modalCounts, List<List<Double>> averageMemberships, double errorRate, double uncertainty) {
        static Assignments of(Classification classification) {
            return new Assignments(
                    classification.modalCounts(),
                    Arrays.stream(classification.averageMemberships())
                            .map(InferenceJson::boxed)
                            .toList(),
                    classification.errorRate(),
                    classification.uncertainty());
        }
    }

    record Intervals(int replicates, int failed, Shaped low, Shaped high) {}

    record ItemPairs(int replicates, int failed, List<ItemPair> pairs) {}

    record ItemPair(List<String> items, double residual, double p, double adjustedP) {}

    /** @param means for each class, the mean or else each level's share */
    record Described(
            String column,
            double n,
            List<Map<String, Double>> means,
            List<Map<String, Double>> standardErrors,
            Description.@Nullable Test test) {
        static Described of(Description column) {
            List<String> keys = column.levels().isEmpty() ? List.of("mean") : column.levels();
            return new Described(
                    column.column(),
                    column.n(),
                    named(keys, column.means()),
                    named(keys, column.errors()),
                    column.test());
        }
    }

    static InferenceJson of(MixtureResult result, Inference added) {
        Estimates errors = result.uncertainty().errors();
        Percentiles.Result intervals = added.intervals();
        return new InferenceJson(
                errors == null ? null : Shaped.of(result, errors),
                errors == null ? Verdicts.whyNoErrors(result.uncertainty().status(), result.summary()) : null,
                added.blrt(),
                intervals == null
                        ? null
                        : new Intervals(
                                intervals.replicates(),
                                intervals.failed(),
                                Shaped.of(result, intervals.low()),
                                Shaped.of(result, intervals.high())),
                added.residuals() == null ? null : pairs((ClassesResult) result, added.residuals()),
                added.descriptions() == null
                        ? null
                        : added.descriptions().columns().stream()
                                .map(Described::of)
                                .toList());
    }

    private static ItemPairs pairs(ClassesResult result, Residuals.Result residuals) {
        List<ClassesResult.Item> items = result.items();
        return new ItemPairs(
                residuals.replicates(),
                residuals.failed(),
                residuals.pairs().stream()
                        .map(pair -> new ItemPair(
                                List.of(
                                        items.get(pair.first()).name(),
                                        items.get(pair.second()).name()),
                                pair.residual(),
                                pair.p(),
                                pair.adjustedP()))
                        .toList());
    }

    /** For each class, its numbers under the given keys. */
    static List<Map<String, Double>> named(List<String> keys, double[][] byClass) {
        return Arrays.stream(byClass).map(values -> named(keys, values)).toList();
    }

    static Map<String, Double> named(List<String> keys, double[] values) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int index = 0; index < keys.size(); index++) {
            named.put(keys.get(index), values[index]);
        }
        return named;
    }

    /** Boxed numbers go through the API's serializer, which writes null for NaN. */
    private static List<Double> boxed(double[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
