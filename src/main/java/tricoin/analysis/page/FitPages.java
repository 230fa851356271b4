package tricoin.analysis.page;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import tricoin.analysis.Analyses;
import tricoin.analysis.Analysis;
import tricoin.analysis.Fit;
import tricoin.analysis.mixture.MembershipFiles;
import tricoin.dataset.ColumnSummary;
import tricoin.dataset.DatasetVersion;
import tricoin.dataset.Datasets;
import tricoin.platform.Form;
import tricoin.platform.Responses;
import tricoin.team.Role;

/** Naming a fit's classes, and downloading its memberships. */
@Path("/fits/{id}")
class FitPages {
    private final Analyses analyses;
    private final Datasets datasets;
    private final MembershipFiles memberships;

    FitPages(Analyses analyses, Datasets datasets, MembershipFiles memberships) {
        this.analyses = analyses;
        this.datasets = datasets;
        this.memberships = memberships;
    }

    @CheckedTemplate(basePath = "analysis")
    static class Templates {
        static native TemplateInstance names(Analysis analysis, Fit fit, Form form);

        static native TemplateInstance memberships(Analysis analysis, Fit fit, Form form, List<ColumnSummary> columns);
    }

    @GET
    @Path("names")
    public Response namesForm(@RestPath long id) {
        Fit fit = analyses.requireFit(id, Role.EDITOR);
        return Responses.page(Templates.names(fit.analysis(), fit, Form.empty().with("names", fit.givenNames())));
    }

    @POST
    @Path("names")
    public Response name(@RestPath long id) {
        Form form = Form.posted();
        Fit fit = analyses.requireFit(id, Role.EDITOR);
        return form.submit(
                () -> {
                    analyses.nameClasses(id, form.values("names"));
                    return Responses.redirect("/analyses/" + fit.analysisId + "?classes=" + fit.classes);
                },
                refused -> Templates.names(fit.analysis(), fit, refused));
    }

    @GET
    @Path("memberships")
    public Response membershipsForm(@RestPath long id) {
        Fit fit = analyses.requireFit(id, Role.VIEWER);
        DatasetVersion version = datasets.versionById(fit.analysis().versionId);
        Form form = Form.empty()
                .with("column", version.identifier().map(ColumnSummary::name).orElse(null));
        return Responses.page(Templates.memberships(fit.analysis(), fit, form, version.columns()));
    }

    /** A POST, since thousands of column names do not fit in an address. */
    @POST
    @Path("memberships")
    public Response memberships(@RestPath long id) {
        return memberships.download(id, Form.posted().values("column"));
    }
}
