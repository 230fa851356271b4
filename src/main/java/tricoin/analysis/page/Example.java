package tricoin.analysis.page;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.Model;

/** Small datasets, published or plainly made up, each with the analysis that it is known for. */
public enum Example {
    TEN_TOSSES(
            "Ten tosses under a prior",
            "Six heads in ten, and a belief that the coin is about fair.",
            "The tosses are those of Li Hang, Statistical Learning Methods (2012), example 9.1, here under a Beta(5, 5) prior.",
            "toss\nH\nH\nT\nH\nT\nT\nH\nT\nH\nH\n",
            Map.of("model", "rate", "outcome", "toss", "prior", Map.of("alpha", 5, "beta", 5), "nextTosses", 10)),
    SIGN_UP_PAGES(
            "An A/B/C test of sign-up pages",
            "Three versions of a page, with made-up counts. Is one better, and by how much?",
            "These counts are made up, to show how a test is read.",
            "page,sign-ups,visitors\nCurrent page,118,2410\nShorter form,152,2385\nNew headline,127,2398\n",
            Map.of("model", "groups", "group", "page", "successes", "sign-ups", "trials", "visitors")),
    BATTERS(
            "Efron and Morris’s batters",
            "Hits in the first 45 at-bats of 1970. How much of the spread is skill, and how much luck?",
            "Efron and Morris (1975), Data analysis using Stein’s estimator and its generalizations. Journal of the American Statistical Association 70, 311–319, table 1.",
            """
            batter,hits
            Clemente,18
            F. Robinson,17
            F. Howard,16
            Johnstone,15
            Berry,14
            Spencer,14
            Kessinger,13
            L. Alvarado,12
            Santo,11
            Swoboda,11
            Unser,10
            Williams,10
            Scott,10
            Petrocelli,10
            E. Rodriguez,10
            Campaneris,9
            Munson,8
            Alvis,7
            """,
            Map.of("model", "groups", "group", "batter", "successes", "hits", "trials", 45, "learnPrior", true)),
    THREE_COINS(
            "Li Hang’s three coins",
            "The textbook EM example, and why its answer depends on the start.",
            "Li Hang, Statistical Learning Methods (2012), example 9.1. A hidden coin picks which of two coins is tossed once.",
            "y\n1\n1\n0\n1\n0\n0\n1\n0\n1\n1\n",
            Map.of(
                    "model",
                    "coins",
                    "outcome",
                    "y",
                    "start",
                    Map.of("shares", List.of(0.4, 0.6), "rates", List.of(0.6, 0.7)))),
    TWO_COINS(
            "Do and Batzoglou’s two coins",
            "Five sets of ten tosses, with EM followed line by line.",
            "Do and Batzoglou (2008), What is the expectation maximization algorithm? Nature Biotechnology 26, 897–899.",
            "heads,tosses\n5,10\n9,10\n8,10\n4,10\n7,10\n",
            Map.of(
                    "model",
                    "coins",
                    "successes",
                    "heads",
                    "trials",
                    "tosses",
                    "fixedShares",
                    true,
                    "start",
                    Map.of("shares", List.of(0.5, 0.5), "rates", List.of(0.6, 0.5)))),
    SAXONY(
            "The Saxony families",
            "Boys among 12 children. Is the chance of a boy the same in every family?",
            "Geissler (1889): the number of boys in 6,115 Saxon families of 12 children.",
            "boys,families\n0,3\n1,24\n2,104\n3,286\n4,670\n5,1033\n6,1343\n7,1112\n8,829\n9,478\n10,181\n11,45\n12,7\n",
            Map.of(
                    "model",
                    "coins",
                    "successes",
                    "boys",
                    "trials",
                    12,
                    "weight",
                    "families",
                    "classes",
                    List.of(1, 2, 3))),
    PATHOLOGISTS(
            "Agresti’s seven pathologists",
            "Seven verdicts on each of 118 slides, with no gold standard.",
            "Whether each of seven pathologists saw carcinoma on 118 slides. Holmquist, McMahan and Williams (1967), as tabulated in Agresti, Categorical Data Analysis (2002).",
            """
            A,B,C,D,E,F,G,slides
            no,no,no,no,no,no,no,34
            no,no,no,no,yes,no,no,2
            no,yes,no,no,no,no,no,6
            no,yes,no,no,no,no,yes,1
            no,yes,no,no,yes,no,no,4
            no,yes,no,no,yes,no,yes,5
            yes,no,no,no,no,no,no,2
            yes,no,yes,no,yes,no,yes,1
            yes,yes,no,no,no,no,no,2
            yes,yes,no,no,no,no,yes,1
            yes,yes,no,no,yes,no,no,2
            yes,yes,no,no,yes,no,yes,7
            yes,yes,no,no,yes,yes,yes,1
            yes,yes,no,yes,no,no,yes,1
            yes,yes,no,yes,yes,no,yes,2
            yes,yes,no,yes,yes,yes,yes,3
            yes,yes,yes,no,yes,no,yes,13
            yes,yes,yes,no,yes,yes,yes,5
            yes,yes,yes,yes,yes,no,yes,10
            yes,yes,yes,yes,yes,yes,yes,16
            """,
            Map.of(
                    "model",
                    "classes",
                    "items",
                    List.of("A", "B", "C", "D", "E", "F", "G"),
                    "weight",
                    "slides",
                    "classes",
                    List.of(1, 2, 3, 4)));

    private final String title;
    private final String summary;
    private final String citation;
    private final String csv;
    private final AnalysisRequest request;

    Example(String title, String summary, String citation, String csv, Map<String, ?> request) {
        this.title = title;
        this.summary = summary;
        this.citation = citation;
        this.csv = csv;
        this.request = AnalysisRequest.of(request).with("title", title);
    }

    public String title() {
        return title;
    }

    public String summary() {
        return summary;
    }

    public String citation() {
        return citation;
    }

    public Model model() {
        return requireNonNull(request.model());
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String csv() {
        return csv;
    }

    AnalysisRequest request() {
        return request;
    }
}
