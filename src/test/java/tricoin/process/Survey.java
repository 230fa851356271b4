package tricoin.process;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Simulated answers from three classes, and analyses of them that take a while. */
final class Survey {
    /** In every row, and never in a log. */
    static final String OBSERVATION = "confidential-answer";

    private static final List<String> ITEMS =
            IntStream.rangeClosed(1, 16).mapToObj(item -> "q" + item).toList();

    private Survey() {}

    static String csv(int rows) {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder csv = new StringBuilder(String.join(",", ITEMS)).append(",note\n");
        for (int row = 0; row < rows; row++) {
            int member = random.nextInt(3);
            for (int item = 0; item < ITEMS.size(); item++) {
                csv.append(random.nextDouble() < (item % 3 == member ? 0.7 : 0.35) ? "yes," : "no,");
            }
            csv.append(OBSERVATION).append('\n');
        }
        return csv.toString();
    }

    static Map<String, Object> rate(long dataset) {
        return Map.of("dataset", dataset, "model", "rate", "outcome", "q1");
    }

    static Map<String, Object> classes(long dataset, List<Integer> classes, Map<String, Object> options) {
        Map<String, Object> request = new HashMap<>(options);
        request.putAll(Map.of("dataset", dataset, "model", "classes", "items", ITEMS, "classes", classes, "seed", 7));
        return request;
    }

    /** More classes than there are, so that each start is slow to converge. */
    static Map<String, Object> longFit(long dataset, int starts) {
        return classes(dataset, List.of(6), Map.of("starts", starts));
    }

    static Map<String, Object> bootstrap(long dataset, int replicates) {
        return classes(dataset, List.of(3, 4), Map.of("starts", 10, "bootstrap", replicates));
    }
}
