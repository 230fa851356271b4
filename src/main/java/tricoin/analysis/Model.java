package tricoin.analysis;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.qute.TemplateData;
import java.util.Locale;
import java.util.stream.Stream;
import tricoin.Refusal;

/** The four questions. */
@TemplateData(namespace = "Model")
public enum Model {
    RATE("What is the rate?", "Rate", "A coin, a defect rate, a response rate."),
    GROUPS("Which group’s rate is higher?", "Groups", "A/B/n tests, or a ranking of clinics or batters."),
    COINS(
            "Are several hidden rates mixed in these counts?",
            "Hidden rates",
            "The three-coin model: two production lines, tumour subclones."),
    CLASSES(
            "Which kinds of respondent are there?",
            "Latent classes",
            "Surveys, or diagnostic tests with no gold standard.");

    private final String question;
    private final String label;
    private final String examples;

    Model(String question, String label, String examples) {
        this.question = question;
        this.label = label;
        this.examples = examples;
    }

    @JsonCreator
    public static Model named(String key) {
        return Stream.of(values())
                .filter(model -> model.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid(
                        "model", "There is no model “" + key + "”. Choose rate, groups, coins or classes."));
    }

    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String question() {
        return question;
    }

    public String label() {
        return label;
    }

    public String examples() {
        return examples;
    }

    public boolean isMixture() {
        return this == COINS || this == CLASSES;
    }

    /** What a mixture's components are called. */
    public String noun() {
        return this == COINS ? "coin" : "class";
    }

    public String plural() {
        return this == COINS ? "coins" : "classes";
    }
}
