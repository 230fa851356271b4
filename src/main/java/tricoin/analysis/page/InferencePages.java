package tricoin.analysis.page;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.Analysis;
import tricoin.analysis.AnalysisRequest;
import tricoin.analysis.Fit;
import tricoin.analysis.mixture.Extensions;
import tricoin.analysis.mixture.Scores;
import tricoin.dataset.ColumnSummary;
import tricoin.dataset.Dataset;
import tricoin.dataset.DatasetList;
import tricoin.dataset.DatasetVersion;
import tricoin.dataset.Datasets;
import tricoin.platform.Form;
import tricoin.platform.Responses;
import tricoin.platform.Slice;
import tricoin.table.Spelling;
import tricoin.team.Role;

/** Taking a finished analysis further, and scoring another dataset with one of its fits. */
@Path("/")
class InferencePages {
    private final Extensions extensions;
    private final Scores scores;
    private final Datasets datasets;
    private final DatasetList datasetList;
    private final Arrival arrival;

    InferencePages(Extensions extensions, Scores scores, Datasets datasets, DatasetList datasetList, Arrival arrival) {
        this.extensions = extensions;
        this.scores = scores;
        this.datasets = datasets;
        this.datasetList = datasetList;
        this.arrival = arrival;
    }

    @CheckedTemplate(basePath = "analysis")
    static class Templates {
        static native TemplateInstance inference(Analysis analysis, InferenceFields fields, Form form);

        static native TemplateInstance chooseScored(
                Analysis analysis, Fit fit, Form form, Slice<DatasetList.Entry> found, @Nullable String problem);

        static native TemplateInstance scores(
                Analysis analysis,
                Fit fit,
                Dataset dataset,
                Scores.Summary summary,
                Form form,
                List<ColumnSummary> columns);
    }

    @GET
    @Path("analyses/{id}/inference")
    public Response inferenceForm(@RestPath long id) {
        Analysis analysis = extensions.require(id);
        AnalysisRequest request = analysis.request();
        return Responses.page(inference(
                analysis,
                Form.empty()
                        .with("bootstrap", request.bootstrap())
                        .with("bootstrapIntervals", request.bootstrapIntervals())
                        .with("residuals", request.residuals())
                        .with("describeBy", request.describeBy())
                        .with("categorical", request.categorical())));
    }

    /** With {@code refresh}, only brings the question about codes up to date. */
    @POST
    @Path("analyses/{id}/inference")
    public Response add(@RestPath long id) {
        Analysis analysis = extensions.require(id);
        Form form = Form.posted();
        if (form.checked("refresh")) {
            return Responses.page(inference(analysis, form));
        }
        return form.submit(
                () -> arrival.at(extensions.add(id, InferenceFields.wanted(form))),
                refused -> inference(analysis, refused));
    }

    private TemplateInstance inference(Analysis analysis, Form form) {
        return Templates.inference(analysis, new InferenceFields(datasets.versionById(analysis.versionId), form), form);
    }

    @GET
    @Path("fits/{id}/scores")
    public Response choose(@RestPath long id, @RestQuery int page, UriInfo request) {
        return Responses.page(choices(scores.require(id), Form.of(request.getQueryParameters()), page, null));
    }

    @GET
    @Path("fits/{id}/scores/{datasetId}")
    public Response score(@RestPath long id, @RestPath long datasetId) {
        Fit fit = scores.require(id);
        Dataset dataset = datasets.require(datasetId, Role.VIEWER);
        DatasetVersion version = datasets.version(datasetId, null);
        Form form = Form.empty()
                .with("column", version.identifier().map(ColumnSummary::name).orElse(null));
        return form.submit(
                () -> Responses.page(Templates.scores(
                        fit.analysis(),
                        fit,
                        dataset,
                        scores.summary(id, datasetId, version.number()),
                        form,
                        version.columns())),
                refused -> choices(
                        fit,
                        Form.empty(),
                        1,
                        Spelling.quote(dataset.name) + " cannot be scored. " + refused.message()));
    }

    /** A POST, since thousands of column names do not fit in an address. */
    @POST
    @Path("fits/{id}/scores/{datasetId}")
    public Response download(@RestPath long id, @RestPath long datasetId) {
        Form form = Form.posted();
        return scores.download(id, datasetId, new Typed(form).count("version"), form.values("column"));
    }

    private TemplateInstance choices(Fit fit, Form form, int page, @Nullable String problem) {
        return Templates.chooseScored(
                fit.analysis(), fit, form, datasetList.find(form.value("q"), null, null, false, page), problem);
    }
}
