package tricoin.report.compare;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.AnalysisSearch;
import tricoin.platform.Responses;
import tricoin.platform.Slice;

/** Where fits are ticked. Searching and paging send the form, so that ticks carry from one page to the next. */
@Path("/compare/fits")
class ChoicePages {
    private final Comparisons comparisons;
    private final AnalysisSearch search;

    ChoicePages(Comparisons comparisons, AnalysisSearch search) {
        this.comparisons = comparisons;
        this.search = search;
    }

    @CheckedTemplate(basePath = "compare")
    static class Templates {
        static native TemplateInstance choose(
                String text, Slice<AnalysisSearch.Line> found, List<Long> ticked, List<Entry> elsewhere, int most);
    }

    @GET
    public Response choose(@RestQuery List<Long> fit, @RestQuery @Nullable String q, @RestQuery int page) {
        String text = requireNonNullElse(q, "");
        List<Entry> chosen = comparisons.require(fit);
        Slice<AnalysisSearch.Line> found = search.find(new AnalysisSearch.Criteria(text, null, false, null, page));
        List<Long> listed = found.map(AnalysisSearch.Line::id).items();
        return Responses.page(Templates.choose(
                text,
                found,
                chosen.stream().map(entry -> entry.fit().id).toList(),
                chosen.stream()
                        .filter(entry -> !listed.contains(entry.analysis().id))
                        .toList(),
                Comparisons.MOST_FITS));
    }
}
