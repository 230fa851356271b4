package tricoin.estimate.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricoin.estimate.mixture.Identifiability;
import tricoin.estimate.mixture.Identifiability.Reason;

class ClassesIdentifiabilityTest {
    /** The deficient designs are the known defective secant varieties of Segre products, and Goodman's (1974) case. */
    @ParameterizedTest
    @CsvSource({
        "2 2, 1, ONE_CLASS, 2",
        "2 2, 2, TOO_FEW_CELLS, 3",
        "2 2 2 1, 2, KRUSKAL, 7",
        "3 3 3, 3, KRUSKAL, 20",
        "2 2 2 2, 3, RANK_DEFICIENT, 13",
        "4 4, 2, RANK_DEFICIENT, 11",
        "5 5, 2, RANK_DEFICIENT, 15",
        "3 3 3, 4, TOO_FEW_CELLS, 26",
        "3 4 4, 5, RANK_DEFICIENT, 43",
        "2 2 3 3, 5, RANK_DEFICIENT, 33",
        "2 2 2 2 2, 5, FULL_RANK, 29",
        "3 2 2 3, 4, KRUSKAL, 27",
        "2 2 2 2 2 2 2 2 2 2 2 2, 50, FULL_RANK, 649",
        "30 30 30, 50, TOO_LARGE_TO_CHECK, 0"
    })
    void judgesCompleteDesigns(String labels, int classes, Reason reason, long available) {
        Identifiability verdict = ClassesIdentifiability.of(
                Arrays.stream(labels.split(" ")).mapToInt(Integer::parseInt).toArray(), classes);
        assertThat(verdict.reason()).isEqualTo(reason);
        assertThat(verdict.available()).isEqualTo(available);
        assertThat(verdict.identified()).isEqualTo(available == verdict.needed());
    }

    /** Each word is a set of items answered together. */
    @ParameterizedTest
    @CsvSource({
        "xx. x.x .xx, 2, NOT_ANSWERED_TOGETHER",
        "xxx. ...x, 2, NOT_ANSWERED_TOGETHER",
        "xxx.. ..xx. ...xx, 2, KRUSKAL",
        "xxx... ...xxx, 2, FULL_RANK",
        "xxxx. xxx.x xx.xx x.xxx .xxxx, 3, FULL_RANK",
        "xxxxx. ....xx, 3, NOT_ANSWERED_TOGETHER"
    })
    void judgesTheSetsThatWereAnsweredTogether(String sets, int classes, Reason reason) {
        String[] rows = (sets.replace('x', '0') + " " + sets.replace('x', '1')).split(" ");
        assertThat(ClassesIdentifiability.of(Survey.of(rows).answers(), classes).reason())
                .isEqualTo(reason);
    }

    @Property(tries = 60, seed = "1")
    void kruskalsVerdictAgreesWithTheRank(@ForAll long seed, @ForAll @IntRange(min = 2, max = 7) int classes) {
        Random random = new Random(seed);
        int[] labels = random.ints(random.nextInt(2, 7), 2, 5).toArray();
        int[] all = IntStream.range(0, labels.length).toArray();
        int deficit =
                new Jacobian(labels, classes, new BitSet()).deficit(List.of(all).iterator());
        assertThat(ClassesIdentifiability.of(labels, classes).identified()).isEqualTo(deficit == 0);
    }
}
