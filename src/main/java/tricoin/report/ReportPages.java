package tricoin.report;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tricoin.analysis.Analyses;
import tricoin.analysis.Analysis;
import tricoin.analysis.Fits;
import tricoin.analysis.job.Progress;
import tricoin.analysis.job.Queue;
import tricoin.platform.Form;
import tricoin.platform.Responses;
import tricoin.team.Access;
import tricoin.team.Role;

/** An analysis's own page: its progress while it runs, and its report. */
@Path("/analyses/{id}")
class ReportPages {
    private final Analyses analyses;
    private final Reports reports;
    private final AnalysisExports exports;
    private final Access access;
    private final Queue queue;
    private final Fits fits;

    ReportPages(Analyses analyses, Reports reports, AnalysisExports exports, Access access, Queue queue, Fits fits) {
        this.analyses = analyses;
        this.reports = reports;
        this.exports = exports;
        this.access = access;
        this.queue = queue;
        this.fits = fits;
    }

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance analysis(AnalysisReport view, ExportLinks exports, boolean canEdit);

        static native TemplateInstance progress(Analysis analysis, Progress progress, List<Integer> finished);
    }

    @GET
    public Response page(@RestPath long id, UriInfo request) {
        AnalysisReport view = reports.of(analyses.require(id, Role.VIEWER), Form.of(request.getQueryParameters()));
        return Responses.page(Templates.analysis(
                view,
                ExportLinks.under("/analyses/" + id, request),
                access.allows(view.dataset().workspaceId, Role.EDITOR)));
    }

    /** Reloads the page when there is first something to read, and at the end; in between it leaves the reader alone. */
    @GET
    @Path("progress")
    public Response progress(@RestPath long id, @RestQuery boolean reading) {
        Analysis analysis = analyses.require(id, Role.VIEWER);
        List<Integer> finished = fits.classCounts(id);
        if (!analysis.status.isActive() || (!reading && !finished.isEmpty())) {
            return Response.noContent().header("HX-Refresh", "true").build();
        }
        return Responses.page(Templates.progress(analysis, queue.progress(analysis), finished));
    }

    @GET
    @Path("export/{file}")
    public Response export(@RestPath long id, @RestPath String file, UriInfo request) {
        return exports.file(file, reports.of(analyses.require(id, Role.VIEWER), Form.of(request.getQueryParameters())));
    }
}
