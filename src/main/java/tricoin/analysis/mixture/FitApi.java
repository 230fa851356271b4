package tricoin.analysis.mixture;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tricoin.analysis.Analyses;
import tricoin.analysis.AnalysisJson;
import tricoin.analysis.Fit;
import tricoin.analysis.Model;
import tricoin.platform.Responses;
import tricoin.team.Role;

@Path("/api/fits/{id}")
@Produces(MediaType.APPLICATION_JSON)
class FitApi {
    record Naming(@Nullable List<@Nullable String> classNames) {}

    private final Analyses analyses;
    private final AnalysisJson json;
    private final Histories histories;
    private final MembershipFiles memberships;

    FitApi(Analyses analyses, AnalysisJson json, Histories histories, MembershipFiles memberships) {
        this.analyses = analyses;
        this.json = json;
        this.histories = histories;
        this.memberships = memberships;
    }

    @GET
    @Operation(summary = "Get one fit")
    public AnalysisJson.FitBody get(@RestPath long id) {
        return json.of(analyses.requireFit(id, Role.VIEWER));
    }

    @PATCH
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Name the classes")
    public AnalysisJson.FitBody name(@RestPath long id, Naming naming) {
        return json.of(analyses.nameClasses(id, requireNonNullElse(naming.classNames(), List.of())));
    }

    @GET
    @Path("history")
    @Operation(summary = "Get the iterations of a start, counted from 1; by default of the winning start")
    public List<Histories.Iteration> history(@RestPath long id, @RestQuery @Nullable Integer start) {
        Fit fit = analyses.requireMixtureFit(id, Role.VIEWER);
        Model model = fit.analysis().model;
        return histories.of(
                fit,
                requireNonNullElse(start, MixtureResult.of(model, fit).summary().bestStart() + 1));
    }

    @GET
    @Path("memberships")
    @Produces(Responses.CSV)
    @Operation(summary = "Download each row's class probabilities, beside any columns named by column")
    public Response memberships(@RestPath long id, @RestQuery List<String> column) {
        return memberships.download(id, column);
    }
}
