package tricoin.team;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import tricoin.platform.Texts;

@Path("/api")
class AccountApi {
    record TokenRequest(
            @Nullable String email,
            @Nullable String password,
            @Nullable String name) {}

    record IssuedToken(String token) {}

    record UserRequest(@Nullable String email, @Nullable String password) {}

    record CreatedUser(long id) {}

    private final Accounts accounts;
    private final Credentials credentials;
    private final Access access;

    AccountApi(Accounts accounts, Credentials credentials, Access access) {
        this.accounts = accounts;
        this.credentials = credentials;
        this.access = access;
    }

    @Public
    @POST
    @Path("tokens")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Exchange an email address and password for an API token")
    public IssuedToken issueToken(TokenRequest request) {
        Account account = accounts.authenticate(request.email(), request.password());
        String name = Texts.name("name", requireNonNullElse(request.name(), "API token"));
        return new IssuedToken(credentials.issue(account, Credential.Kind.API_TOKEN, name));
    }

    @POST
    @Path("users")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Operation(summary = "Create an account (administrators only)")
    public CreatedUser createUser(UserRequest request) {
        access.requireAdministrator();
        return new CreatedUser(accounts.create(request.email(), request.password(), false).id);
    }
}
