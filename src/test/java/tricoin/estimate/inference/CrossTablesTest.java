package tricoin.estimate.inference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricoin.estimate.classes.Answers;
import tricoin.estimate.classes.Survey;
import tricoin.estimate.covariates.Cases;

class CrossTablesTest {
    @Test
    void equalCountingRowByRow() {
        for (int[] shape : new int[][] {{30, 4, 2}, {3000, 9, 3}, {500, 3, 100}, {50_000, 18, 2}}) {
            Survey survey = Survey.Population.of(2, shape[1], shape[2], 2).draw(3, shape[0], shape[2] == 2 ? 0 : 0.1);
            Answers answers = survey.answers();
            Slots slots = new Slots(answers);
            double[][] tables = new double[slots.count()][slots.count()];

            CrossTables.forEachBlock(
                    Cases.of(answers),
                    slots,
                    block -> block.addPairs(block.cases().weights(), tables));

            assertThat(tables).isDeepEqualTo(counted(survey, slots));
        }
    }

    private static double[][] counted(Survey survey, Slots slots) {
        double[][] counts = new double[slots.count()][slots.count()];
        for (int row = 0; row < survey.rows(); row++) {
            int own = row;
            int[] given = IntStream.range(0, slots.items())
                    .filter(item -> survey.columns()[item][own] >= 0)
                    .map(item -> slots.of(item, survey.columns()[item][own]))
                    .toArray();
            for (int slot : given) {
                for (int other : given) {
                    counts[slot][other]++;
                }
            }
        }
        return counts;
    }
}
