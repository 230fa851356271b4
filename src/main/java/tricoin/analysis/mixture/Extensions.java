package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;
import tricoin.analysis.Analyses;
import tricoin.analysis.Analysis;
import tricoin.analysis.AnalysisRequest;
import tricoin.platform.Json;
import tricoin.table.Spelling;
import tricoin.team.Role;

/** Adds bootstraps and descriptions to an analysis that has ended. Its fits stay as they are. */
@ApplicationScoped
public class Extensions {
    /**
     * Whatever is null stays as it was. Zero, or an empty list, takes a request back; what is stored stays.
     *
     * @param categorical those of {@code describeBy} whose numbers are codes
     * @param inferFor the class counts that get them; all, unless it is given anew
     */
    public record Wanted(
            @Nullable Integer bootstrap,
            @Nullable Integer bootstrapIntervals,
            @Nullable Integer residuals,
            @Nullable List<String> describeBy,
            @Nullable List<String> categorical,
            @Nullable List<Integer> inferFor) {}

    private final Analyses analyses;

    Extensions(Analyses analyses) {
        this.analyses = analyses;
    }

    public Analysis require(long analysisId) {
        Analysis analysis = analyses.require(analysisId, Role.EDITOR);
        if (!analysis.model.isMixture()) {
            throw Refusal.invalid("Only analyses of coins or classes can be taken further.");
        }
        return analysis;
    }

    public Analysis add(long analysisId, Wanted wanted) {
        AnalysisRequest request = require(analysisId).request();
        Map<String, @Nullable Object> changes = new HashMap<>(Json.readObject(Json.write(wanted)));
        changes.values().removeIf(Objects::isNull);
        changes.put("inferFor", wanted.inferFor());
        if (wanted.describeBy() != null || wanted.categorical() != null) {
            changes.put("categorical", categorical(request, requireNonNullElse(wanted.categorical(), List.of())));
        }
        if (!InferenceOptions.asksForMore(request.with(changes))) {
            throw Refusal.invalid("Ask for something to add: a number of replicates, or columns to describe by.");
        }
        return analyses.extend(analysisId, changes);
    }

    /** How the covariates are taken belongs to the fits, and cannot change. */
    private static List<String> categorical(AnalysisRequest request, List<String> wanted) {
        List<String> covariates = requireNonNullElse(request.covariates(), List.of());
        List<String> kept = new ArrayList<>(requireNonNullElse(request.categorical(), List.of()));
        kept.retainAll(covariates);
        for (String name : wanted) {
            if (!kept.contains(name)
                    && covariates.stream()
                            .anyMatch(each -> Spelling.fold(each).equals(Spelling.fold(String.valueOf(name))))) {
                throw Refusal.invalid(
                        "categorical",
                        "The fits took " + Spelling.quote(name)
                                + " as a number. Run the analysis again to change that.");
            }
        }
        kept.addAll(wanted);
        return kept;
    }
}
