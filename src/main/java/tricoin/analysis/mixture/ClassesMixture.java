package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.RowUse;
import tricoin.analysis.Weights;
import tricoin.analysis.mixture.ClassesResult.Item;
import tricoin.dataset.DatasetVersion;
import tricoin.dataset.Observations;
import tricoin.estimate.classes.Answers;
import tricoin.estimate.classes.ClassesFit;
import tricoin.estimate.classes.ClassesModel;
import tricoin.estimate.mixture.Memberships;
import tricoin.estimate.mixture.MixtureModel;
import tricoin.estimate.mixture.Solution;
import tricoin.platform.Json;
import tricoin.platform.Secrets;

/** Answers to several items, packed as they are read so that they are never all held in full. */
final class ClassesMixture extends Mixture {
    private static final String NO_ANSWERS = "No answers";

    private final double smoothing;
    private final List<Item> items = new ArrayList<>();
    private final Answers answers;
    private final RowUse rows;
    private final String data;

    ClassesMixture(Observations observations, AnalysisRequest request) {
        smoothing = requireNonNullElse(request.smoothing(), 0.0);
        List<String> names = requireNonNull(request.items());
        DatasetVersion version = observations.version();
        Answers.Builder builder = Answers.builder(
                observations.rows(), labelCounts(version, names), Weights.read(observations, request.weight()));
        observations.forEachAnswers(names, item -> {
            String success = version.column(item.column()).success();
            Integer code = success == null
                    ? null
                    : item.find(success).stream().boxed().findFirst().orElse(null);
            items.add(new Item(item.column(), item.labels(), code));
            builder.add(item.codes());
        });
        answers = builder.build();
        rows = RowUse.of(observations)
                .less(NO_ANSWERS, answers.account().empty())
                .less(RowUse.ZERO_WEIGHT, answers.account().zeroWeight());
        data = Secrets.hash(Json.write(Arrays.asList(observations.fingerprint(), request.weight(), coding())));
    }

    /** Of the whole version; a row filter may leave some unused. */
    static int[] labelCounts(DatasetVersion version, List<String> items) {
        return items.stream()
                .mapToInt(item -> version.column(item).labels().size())
                .toArray();
    }

    /** How often each label of each item was given, whatever their order. */
    private Map<String, Map<String, Double>> coding() {
        Map<String, Map<String, Double>> coding = new TreeMap<>();
        for (int index = 0; index < items.size(); index++) {
            coding.put(items.get(index).name(), new TreeMap<>(items.get(index).byLabel(answers.labelWeights(index))));
        }
        return coding;
    }

    @Override
    MixtureModel newModel(int classes) {
        return ClassesModel.of(answers, classes, smoothing);
    }

    @Override
    MixtureResult result(MixtureModel model, Solution solution) {
        return new ClassesResult(
                ClassesFit.of((ClassesModel) model, solution), items, rows, data, StartEnd.of(solution));
    }

    @Override
    RowMemberships memberships(MixtureResult result) {
        Memberships memberships = ((ClassesResult) result).estimate().memberships(answers);
        return (row, into) -> RowMemberships.whyNone(memberships.ofRow(row, into), NO_ANSWERS);
    }
}
