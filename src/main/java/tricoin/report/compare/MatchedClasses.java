package tricoin.report.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricoin.estimate.matching.Assignment;
import tricoin.estimate.matching.ClassMatching;
import tricoin.estimate.matching.ClassMatching.Profile;
import tricoin.report.compare.ClassEstimates.Answer;

/**
 * Fits that have answers in common, with their classes lined up.
 *
 * @param sets [set of matching classes][fit], as {@link ClassMatching} gives them
 */
record MatchedClasses(List<ClassEstimates> fits, int[][] sets) {
    /** Fits with no answer in common have nothing to be matched by, so they are kept apart. */
    static List<MatchedClasses> of(List<Entry> mixtures) {
        List<List<ClassEstimates>> families = new ArrayList<>();
        for (Entry entry : mixtures) {
            ClassEstimates fit = ClassEstimates.of(entry);
            families.stream()
                    .filter(family -> !Collections.disjoint(
                            family.get(0).answers().keySet(), fit.answers().keySet()))
                    .findFirst()
                    .ifPresentOrElse(family -> family.add(fit), () -> families.add(new ArrayList<>(List.of(fit))));
        }
        return families.stream().map(MatchedClasses::match).toList();
    }

    private static MatchedClasses match(List<ClassEstimates> fits) {
        List<Answer> answers = fits.stream()
                .flatMap(fit -> fit.answers().keySet().stream())
                .distinct()
                .toList();
        return new MatchedClasses(
                fits,
                ClassMatching.of(
                        fits.stream().map(fit -> profiles(fit, answers)).toList()));
    }

    private static List<Profile> profiles(ClassEstimates fit, List<Answer> answers) {
        return IntStream.range(0, fit.shares().size())
                .mapToObj(index -> new Profile(
                        fit.shares().get(index).value(),
                        answers.stream()
                                .map(answer -> fit.chance(answer, index))
                                .mapToDouble(chance -> chance == null ? Double.NaN : chance.value())
                                .toArray()))
                .toList();
    }

    List<Entry> entries() {
        return fits.stream().map(ClassEstimates::entry).toList();
    }

    /** A set goes by the first of its classes that someone has named, or else by its first. */
    String name(int[] set) {
        int fit = IntStream.range(0, set.length)
                .filter(at -> set[at] != Assignment.NONE)
                .boxed()
                .min(Comparator.comparing(at -> !fits.get(at).entry().isNamed(set[at])))
                .orElseThrow();
        return fits.get(fit).entry().className(set[fit]);
    }

    /** Something about the set's class in each fit; null for a fit that has no class in it. */
    <T> List<@Nullable T> across(int[] set, BiFunction<ClassEstimates, Integer, @Nullable T> property) {
        List<@Nullable T> values = new ArrayList<>();
        for (int fit = 0; fit < set.length; fit++) {
            values.add(set[fit] == Assignment.NONE ? null : property.apply(fits.get(fit), set[fit]));
        }
        return values;
    }

    /** The largest difference in a share or a probability; empty unless the two have the same classes and answers. */
    Optional<Double> largestDifference(Pair pair) {
        ClassEstimates one = fits.get(entries().indexOf(pair.first()));
        ClassEstimates other = fits.get(entries().indexOf(pair.second()));
        if (!pair.agree(entry -> entry.fit().classes)
                || !one.answers().keySet().equals(other.answers().keySet())) {
            return Optional.empty();
        }
        double largest = 0;
        for (int[] set : match(List.of(one, other)).sets) {
            largest = Math.max(largest, gap(one.shares(), other.shares(), set));
            for (Map.Entry<Answer, List<Estimate>> answer : one.answers().entrySet()) {
                largest = Math.max(
                        largest,
                        gap(answer.getValue(), requireNonNull(other.answers().get(answer.getKey())), set));
            }
        }
        return Optional.of(largest);
    }

    /** Between the set's classes in the first two fits, over the answers that both have. */
    double meanDifference(int[] set) {
        Map<Answer, List<Estimate>> other = fits.get(1).answers();
        return fits.get(0).answers().entrySet().stream()
                .filter(answer -> other.containsKey(answer.getKey()))
                .mapToDouble(answer -> gap(answer.getValue(), requireNonNull(other.get(answer.getKey())), set))
                .average()
                .orElseThrow();
    }

    private static double gap(List<Estimate> one, List<Estimate> other, int[] set) {
        return Math.abs(one.get(set[0]).value() - other.get(set[1]).value());
    }
}
