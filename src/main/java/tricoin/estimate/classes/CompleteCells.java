package tricoin.estimate.classes;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import tricoin.estimate.mixture.GoodnessOfFit;
import tricoin.estimate.mixture.Patterns;

/** Gathers the complete patterns into the cells of the full table, for G² and X². */
final class CompleteCells {
    private final Design design;
    private final Patterns patterns;
    private final GoodnessOfFit.Tally tally;
    /** Patterns that differ only in whether they answer an item with one label are the same cell. */
    private final boolean patternsAreCells;

    private final Map<Long, Cell> merged = new TreeMap<>();

    private record Cell(double weight, double logProbability) {}

    CompleteCells(Design design) {
        this.design = design;
        Answers answers = design.answers();
        patterns = answers.patterns();
        patternsAreCells = design.items() == answers.items();
        tally = new GoodnessOfFit.Tally(Arrays.stream(answers.used())
                .filter(design::complete)
                .mapToDouble(patterns::weight)
                .sum());
    }

    void add(int pattern, double logProbability) {
        if (!design.complete(pattern)) {
            return;
        }
        if (patternsAreCells) {
            tally.add(patterns.weight(pattern), logProbability);
            return;
        }
        long cell = 0;
        for (int item = 0; item < design.items(); item++) {
            cell = cell * design.labels(item) + design.label(item, pattern);
        }
        merged.merge(
                cell,
                new Cell(patterns.weight(pattern), logProbability),
                (one, other) -> new Cell(one.weight() + other.weight(), logProbability));
    }

    GoodnessOfFit goodness(long cells, int parameters) {
        merged.values().forEach(cell -> tally.add(cell.weight(), cell.logProbability()));
        return tally.result(cells, parameters);
    }
}
