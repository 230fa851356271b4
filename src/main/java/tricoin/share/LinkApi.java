package tricoin.share;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tricoin.platform.Slice;
import tricoin.share.Target.Kind;

@Path("/api")
@Produces(MediaType.APPLICATION_JSON)
class LinkApi {
    private final Links links;

    LinkApi(Links links) {
        this.links = links;
    }

    @POST
    @Path("comparisons/{id}/links")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Make a read-only link to a saved comparison; its address is given only now")
    public Links.Issued shareComparison(@RestPath long id, Links.Terms terms) {
        return links.issue(Kind.COMPARISON, id, terms);
    }

    @GET
    @Path("comparisons/{id}/links")
    @Operation(summary = "List the live links to a saved comparison")
    public Slice<Links.Line> toComparison(@RestPath long id, @RestQuery int page) {
        return links.to(Kind.COMPARISON, id, page);
    }

    @GET
    @Path("workspaces/{id}/links")
    @Operation(summary = "List a workspace's live links")
    public Slice<Links.Line> inWorkspace(@RestPath long id, @RestQuery int page) {
        return links.inWorkspace(id, page);
    }

    @DELETE
    @Path("links/{id}")
    @Operation(summary = "Revoke a link")
    public void revoke(@RestPath long id) {
        links.revoke(id);
    }
}
