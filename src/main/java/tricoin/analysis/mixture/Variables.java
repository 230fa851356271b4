package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.Columns;
import tricoin.dataset.AnswerColumn;
import tricoin.dataset.ColumnSummary;
import tricoin.dataset.DatasetVersion;
import tricoin.dataset.Observations;
import tricoin.estimate.covariates.Variable;
import tricoin.table.DecimalMark;
import tricoin.table.Limits;
import tricoin.table.Numerals;
import tricoin.table.Spelling;

/** The columns that are set beside the items: covariates, and those that describe the classes. */
public final class Variables {
    private static final int MOST = 50;

    /** Up to this many different numbers could be codes. */
    private static final int FEW_VALUES = 10;

    private static final double MOSTLY = 0.8;

    private Variables() {}

    /** Whether to ask if a column's numbers are codes. */
    public static boolean mayBeCodes(ColumnSummary column) {
        return column.numeric() && !column.labels().isEmpty() && column.labels().size() <= FEW_VALUES;
    }

    static boolean isNumeric(ColumnSummary column, AnalysisRequest request) {
        return column.numeric()
                && !requireNonNullElse(request.categorical(), List.of()).contains(column.name());
    }

    /** The names as the dataset spells them. */
    static List<String> names(DatasetVersion version, String property, @Nullable List<String> given) {
        return requireNonNullElse(given, List.<String>of()).stream()
                .map(name -> Columns.require(version, property, name).name())
                .distinct()
                .toList();
    }

    /** The columns that have a part in the model, and in words what that is. */
    public static Map<String, String> parts(AnalysisRequest request, DatasetVersion version) {
        Map<String, String> parts = new HashMap<>();
        requireNonNullElse(request.items(), List.<String>of()).forEach(name -> parts.put(name, "an item"));
        requireNonNullElse(request.covariates(), List.<String>of()).forEach(name -> parts.put(name, "a covariate"));
        Stream.of(request.outcome(), request.successes(), request.failures())
                .filter(Objects::nonNull)
                .forEach(name -> parts.put(version.column(name).name(), "counted in the model"));
        if (request.weight() != null) {
            parts.put(version.column(request.weight()).name(), "the weight");
        }
        return parts;
    }

    /** @param taken as {@link #parts} gives them */
    static void check(
            AnalysisRequest request,
            DatasetVersion version,
            String property,
            List<String> names,
            Map<String, String> taken) {
        if (names.size() > MOST) {
            throw Refusal.pastLimit("Choose at most " + MOST + " columns here.").at(property);
        }
        for (String name : names) {
            String fault = taken.containsKey(name)
                    ? "is " + taken.get(name) + " already. Choose another column."
                    : fault(version.column(name), request);
            if (fault != null) {
                throw Refusal.invalid(property, "The column " + Spelling.quote(name) + " " + fault);
            }
        }
    }

    private static @Nullable String fault(ColumnSummary column, AnalysisRequest request) {
        if (column.distinct() == 0) {
            return "has no values.";
        }
        if (isNumeric(column, request)) {
            return null;
        }
        if (column.labels().isEmpty()) {
            return "has more than " + Limits.LABELS + " different values, too many to take as labels"
                    + (column.numeric() ? "." : ", and not all are numbers. Its page in the dataset shows them.");
        }
        if (requireNonNullElse(request.categorical(), List.of()).contains(column.name())) {
            return null;
        }
        if (column.ambiguous() != null) {
            return "has " + Spelling.quote(column.ambiguous())
                    + ", which could be read two ways. Set the decimal mark in the column’s settings.";
        }
        // One stray word must not turn a column of numbers into dozens of levels.
        List<String> words = column.labels().stream()
                .map(ColumnSummary.Label::text)
                .filter(text -> Stream.of(DecimalMark.values()).allMatch(mark -> Numerals.parse(text, mark) == null))
                .toList();
        int numbers = column.labels().size() - words.size();
        return numbers > FEW_VALUES && numbers >= MOSTLY * column.labels().size() && !words.isEmpty()
                ? "holds numbers, but also " + Spelling.list(words)
                        + ". Correct that, or make it a missing code in the column’s settings."
                : null;
    }

    static Variable read(Observations rows, String name, boolean numeric) {
        if (numeric) {
            return new Variable(name, List.of(), rows.numbers(name));
        }
        AnswerColumn answers = rows.answers(name);
        return labelled(name, answers.labels(), answers.codes());
    }

    static Variable labelled(String name, List<String> labels, byte[] codes) {
        double[] values = new double[codes.length];
        Arrays.setAll(values, row -> codes[row] < 0 ? Double.NaN : codes[row]);
        return new Variable(name, labels, values);
    }
}
