package tricoin.analysis.job;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/**
 * A piece of a job that any worker can take. It is a record, stored as JSON until it runs. It may run more than once,
 * so it must give the same outcome each time.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.CLASS, property = "step")
public interface Step {
    /** What the progress page says is going on. */
    String label();

    /** Roughly how long it will take one thread, with the steps that it leads to. It only weighs the progress bar. */
    default double seconds() {
        return 0.01;
    }

    /** Runs outside any transaction. A {@link tricoin.Refusal} fails the analysis with its message. */
    Outcome run(Job job);
}
