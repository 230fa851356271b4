package tricoin.share;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tricoin.Refusal;
import tricoin.analysis.Analysis;
import tricoin.platform.Form;
import tricoin.platform.Responses;
import tricoin.report.AnalysisExports;
import tricoin.report.AnalysisReport;
import tricoin.report.ExportLinks;
import tricoin.report.Exports;
import tricoin.report.ProgressUpdates;
import tricoin.report.Reports;
import tricoin.report.compare.Comparison;
import tricoin.report.compare.Comparisons;
import tricoin.report.compare.SavedComparison;
import tricoin.report.document.Report;
import tricoin.report.document.Table;
import tricoin.team.Public;

/** All that the holder of a link can reach. */
@Public
@Path("/s/{secret}")
class SharedPages {
    private final Links links;
    private final Reports reports;
    private final AnalysisExports exports;
    private final ProgressUpdates updates;
    private final Comparisons comparisons;

    SharedPages(
            Links links, Reports reports, AnalysisExports exports, ProgressUpdates updates, Comparisons comparisons) {
        this.links = links;
        this.reports = reports;
        this.exports = exports;
        this.updates = updates;
        this.comparisons = comparisons;
    }

    @CheckedTemplate(basePath = "share")
    static class Templates {
        static native TemplateInstance analysis(
                AnalysisReport view, String path, ExportLinks exports, boolean offersFit, boolean followsData);

        static native TemplateInstance comparison(Comparison view, ExportLinks exports);
    }

    /** @param offersFit whether {@code fit.json} may go out, which has all that the whole report has */
    private record SharedAnalysis(AnalysisReport view, boolean offersFit) {}

    @GET
    public Response page(@RestPath String secret, UriInfo request) {
        ShareLink link = links.open(secret);
        String path = "/s/" + secret;
        ExportLinks files = ExportLinks.under(path, request);
        if (link.analysisId == null) {
            return Responses.page(Templates.comparison(comparison(link), files));
        }
        SharedAnalysis shared = analysis(link, request);
        return Responses.page(Templates.analysis(shared.view(), path, files, shared.offersFit(), link.followsData));
    }

    @GET
    @Path("progress")
    public Response progress(@RestPath String secret, @RestQuery boolean reading) {
        Analysis shown = links.open(secret).shown();
        if (shown == null) {
            throw Refusal.notFound("job");
        }
        return updates.of(shown, reading);
    }

    @GET
    @Path("export/{file}")
    public Response export(@RestPath String secret, @RestPath String file, UriInfo request) {
        ShareLink link = links.open(secret);
        if (link.analysisId == null) {
            return comparison(link).file(file);
        }
        SharedAnalysis shared = analysis(link, request);
        return shared.offersFit()
                ? exports.file(file, shared.view())
                : Exports.file(file, shared.view().heading(), shared.view().requireReport());
    }

    private SharedAnalysis analysis(ShareLink link, UriInfo request) {
        Form query = Form.of(request.getQueryParameters());
        AnalysisReport whole = reports.of(requireNonNull(link.shown()), query);
        if (!link.includeUnits && !whole.analysis().id.equals(link.analysisId)) {
            // What counts as a unit depends on the data, and newer data must not publish what the sharer held back.
            Analysis shared = Analysis.findById(link.analysisId);
            if (reports.ofEachFit(shared).anyMatch(whole.requireReport()::uncovers)) {
                whole = reports.of(shared, query);
            }
        }
        Report report = whole.report();
        boolean withholds =
                !link.includeUnits && report != null && report.tables().stream().anyMatch(Table::perUnit);
        return new SharedAnalysis(withholds ? whole.withoutUnits() : whole, !withholds);
    }

    private Comparison comparison(ShareLink link) {
        Comparison whole = comparisons.of(SavedComparison.<SavedComparison>findByIdOptional(link.comparisonId)
                .orElseThrow(() -> Refusal.notFound("link")));
        return link.includeUnits ? whole : whole.withoutUnits();
    }
}
