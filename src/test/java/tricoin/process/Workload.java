package tricoin.process;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.function.IntFunction;

/** An analysis that lasts long enough to be interrupted, however fast the machine, and its result when it is not. */
record Workload(Map<String, Object> request, JsonNode undisturbed) {
    private static final double ENOUGH_SECONDS = 5;

    /** @param request for a number of starts or replicates, which grows from the size given */
    static Workload grow(Client user, int size, IntFunction<Map<String, Object>> request) {
        for (boolean warm = false; ; warm = true) {
            long began = System.nanoTime();
            JsonNode fits = user.fits(user.start(request.apply(size)));
            double seconds = (System.nanoTime() - began) / 1e9;
            if (warm && seconds > ENOUGH_SECONDS) {
                return new Workload(request.apply(size), fits);
            }
            size = (int) Math.ceil(size * 1.4 * ENOUGH_SECONDS / seconds);
        }
    }
}
