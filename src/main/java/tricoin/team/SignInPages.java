package tricoin.team;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tricoin.platform.Form;
import tricoin.platform.Responses;
import tricoin.platform.Secrets;

@Public
@Path("/")
@Produces(Responses.HTML)
class SignInPages {
    private final Accounts accounts;
    private final Credentials credentials;
    private final FirstAccount firstAccount;
    private final BrowserSession session;

    SignInPages(Accounts accounts, Credentials credentials, FirstAccount firstAccount, BrowserSession session) {
        this.accounts = accounts;
        this.credentials = credentials;
        this.firstAccount = firstAccount;
        this.session = session;
    }

    @CheckedTemplate(basePath = "team")
    static class Templates {
        static native TemplateInstance signIn(Form form, boolean awaitsSetUp);

        static native TemplateInstance setUp(Form form);
    }

    @GET
    @Path("sign-in")
    public Response signInForm(@RestQuery @Nullable String next) {
        return Responses.page(Templates.signIn(Form.empty().with("next", next), firstAccount.isNeeded()));
    }

    @POST
    @Path("sign-in")
    public Response signIn() {
        Form form = Form.posted();
        return form.submit(
                () -> enter(accounts.authenticate(form.value("email"), form.value("password")), form.value("next")),
                refused -> Templates.signIn(refused, firstAccount.isNeeded()));
    }

    @POST
    @Path("sign-out")
    public Response signOut() {
        switchSession(Secrets.generate());
        return Responses.redirect("/sign-in");
    }

    @GET
    @Path("set-up/{secret}")
    public Response setUpForm(@RestPath String secret) {
        firstAccount.check(secret);
        return Responses.page(Templates.setUp(Form.empty()));
    }

    @POST
    @Path("set-up/{secret}")
    public Response setUp(@RestPath String secret) {
        Form form = Form.posted();
        return form.submit(
                () -> enter(firstAccount.create(secret, form.value("email"), form.value("password")), "/"),
                Templates::setUp);
    }

    private Response enter(Account account, String next) {
        switchSession(credentials.issue(account, Credential.Kind.SESSION, "Browser"));
        // Browsers read "//host" and "/\host" as other sites.
        return Responses.redirect(next.matches("/(?!/)[\\p{Graph}&&[^\\\\]]*") ? next : "/");
    }

    private void switchSession(String fresh) {
        Optional.ofNullable(session.secret()).ifPresent(credentials::end);
        session.replace(fresh);
    }
}
