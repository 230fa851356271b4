package tricoin.estimate.coins;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import tricoin.estimate.mixture.Classwise;

/**
 * Random starting rates, each near that of a unit. With many trials a coin that starts far from every unit gets no
 * members and never moves, so uniform rates would not do.
 */
final class CoinsStarts {
    private CoinsStarts() {}

    static double[] rates(Tosses tosses, int classes, UniformRandomProvider random) {
        int[] used = tosses.used();
        // Starts vary in kind: common units or any distinct ones, and anywhere or far from the coins placed so far.
        boolean byWeight = random.nextBoolean();
        boolean spread = random.nextBoolean();
        double[] distances = new double[used.length];
        Arrays.fill(distances, 1);
        double[] chances = new double[used.length];
        double[] rates = new double[classes];
        for (int k = 0; k < classes; k++) {
            for (int i = 0; i < used.length; i++) {
                if (spread && k > 0) {
                    double gap = (tosses.successes(used[i]) + 0.5) / (tosses.trials(used[i]) + 1) - rates[k - 1];
                    distances[i] = Math.min(distances[i], gap * gap + 1e-30);
                }
                chances[i] = (byWeight ? tosses.weight(used[i]) : 1) * distances[i];
            }
            Classwise.normalise(chances, 0, chances.length, 1);
            int pattern = used[Classwise.draw(chances, random)];
            double rate = (tosses.successes(pattern) + random.nextDouble(0.01, 0.99)) / (tosses.trials(pattern) + 1);
            rates[k] = Math.min(rate, Math.nextDown(1.0));
        }
        return rates;
    }
}
