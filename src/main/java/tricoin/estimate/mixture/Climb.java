package tricoin.estimate.mixture;

import tricoin.estimate.mixture.EmStep.Score;

/** One start's way uphill: plain EM steps, and between them extrapolations that are kept only if they gain. */
final class Climb {
    private final MixtureModel model;
    private final SearchSettings settings;
    private final Monitor monitor;
    private final EmStep step;
    private final HistoryRecorder recorder;

    private double[] here;
    private double[] update;
    private double[] trial;
    private double[] trialUpdate;
    private double objective;
    private double longestStride = 4;

    Climb(MixtureModel model, SearchSettings settings, Monitor monitor, double[] start, HistoryRecorder recorder) {
        this.model = model;
        this.settings = settings;
        this.monitor = monitor;
        this.recorder = recorder;
        step = model.newStep();
        here = start.clone();
        update = new double[start.length];
        trial = new double[start.length];
        trialUpdate = new double[start.length];
        Score score = step.apply(here, update);
        if (!Double.isFinite(score.objective())) {
            throw new IllegalArgumentException("The data are impossible at the start");
        }
        objective = score.objective();
        if (recorder.iterations() < 0) {
            recorder.add(model, here, score);
        }
    }

    /** Climbs until a plain step gains less than {@code gain} (true) or the iterations run out (false). */
    boolean until(double gain) {
        while (recorder.iterations() < settings.maxIterations()) {
            double before = objective;
            System.arraycopy(update, 0, trial, 0, update.length);
            // EM cannot lose, so a step that does has reached rounding error.
            if (!moveIfNoWorse() || objective - before < gain || objective == before) {
                return true;
            }
            if (settings.accelerate() && recorder.iterations() < settings.maxIterations()) {
                extrapolate();
            }
        }
        return false;
    }

    private void extrapolate() {
        double first = 0;
        double second = 0;
        for (int i = 0; i < here.length; i++) {
            double r = here[i] - trial[i];
            double v = update[i] - here[i] - r;
            first += r * r;
            second += v * v;
        }
        double stride = Math.min(Math.sqrt(first / second), longestStride);
        if (!(stride > 1)) {
            return;
        }
        for (int i = 0; i < here.length; i++) {
            double r = here[i] - trial[i];
            double v = update[i] - here[i] - r;
            trial[i] += 2 * stride * r + stride * stride * v;
        }
        model.constrain(trial, update);
        if (!moveIfNoWorse()) {
            longestStride = Math.max(2, stride / 4);
        } else if (stride == longestStride) {
            longestStride *= 4;
        }
    }

    private boolean moveIfNoWorse() {
        Fork.stopIfCancelled(monitor);
        Score score = step.apply(trial, trialUpdate);
        if (!(score.objective() >= objective)) {
            return false;
        }
        double[] spare = here;
        here = trial;
        trial = spare;
        spare = update;
        update = trialUpdate;
        trialUpdate = spare;
        objective = score.objective();
        recorder.add(model, here, score);
        return true;
    }

    double[] parameters() {
        return here;
    }

    History history() {
        return recorder.history();
    }
}
