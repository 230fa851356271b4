package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tricoin.Refusal;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.Columns;
import tricoin.analysis.Fit;
import tricoin.analysis.Model;
import tricoin.dataset.ColumnSummary;
import tricoin.dataset.DatasetVersion;
import tricoin.estimate.classes.ClassesIdentifiability;
import tricoin.estimate.classes.ClassesModel;
import tricoin.estimate.mixture.Identifiability;
import tricoin.platform.Formats;
import tricoin.table.Limits;
import tricoin.table.Spelling;

@Singleton
class ClassesEstimator extends MixtureEstimator {
    record Body(@JsonUnwrapped Common common, List<Map<String, Map<String, Double>>> probabilities) {}

    ClassesEstimator() {
        super(Stream.of("items", "smoothing"));
    }

    @Override
    public Model model() {
        return Model.CLASSES;
    }

    @Override
    public Plan plan(AnalysisRequest request, DatasetVersion version) {
        List<String> items = items(request, version);
        ClassesModel.checkSmoothing(requireNonNullElse(request.smoothing(), 0.0));
        int[] labelCounts = ClassesMixture.labelCounts(version, items);
        return plan(
                request.with("items", items),
                "Latent classes in " + Formats.of(items.size(), "item"),
                (classes, threads) -> ClassesModel.cost(version.rows(), labelCounts, classes, threads));
    }

    @Override
    public Optional<Identifiability> foresee(AnalysisRequest request, DatasetVersion version, int classes) {
        return Optional.of(
                ClassesIdentifiability.of(ClassesMixture.labelCounts(version, items(request, version)), classes));
    }

    private static List<String> items(AnalysisRequest request, DatasetVersion version) {
        if (request.items() == null || request.items().isEmpty()) {
            throw Refusal.invalid("items", "Choose the items: the columns that hold the answers.");
        }
        ColumnSummary weight = Columns.optional(version, "weight", request.weight());
        Set<String> items = new LinkedHashSet<>();
        for (String name : request.items()) {
            ColumnSummary item = Columns.require(version, "items", name);
            String quoted = Spelling.quote(item.name());
            if (item.distinct() > Limits.LABELS) {
                throw Refusal.pastLimit("The item " + quoted + " has more than " + Limits.LABELS
                                + " labels, which is the limit. Leave it out, or merge its labels.")
                        .at("items");
            }
            if (weight != null && weight.name().equals(item.name())) {
                throw Refusal.invalid("items", "The column " + quoted + " cannot be both an item and the weight.");
            }
            if (!items.add(item.name())) {
                throw Refusal.invalid("items", "The item " + quoted + " is given twice.");
            }
        }
        return List.copyOf(items);
    }

    @Override
    public Object json(Fit fit) {
        ClassesResult result = fit.result(ClassesResult.class);
        return new Body(
                Common.of(result),
                Arrays.stream(result.estimate().probabilities())
                        .map(result::byItem)
                        .toList());
    }
}
