package tricoin.team;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Named;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import tricoin.platform.Addresses;
import tricoin.platform.Secrets;

/**
 * The browser's cookie, and the CSRF token derived from it. A browser that is not signed in gets a cookie too, with no
 * row behind it, so the sign-in form is protected like any other. All tabs share one token.
 */
@Named("session")
@RequestScoped
public class BrowserSession {
    private static final String COOKIE = "tricoin_session";

    private final RoutingContext request;
    private final Addresses addresses;
    private @Nullable String secret;

    BrowserSession(RoutingContext request, Addresses addresses) {
        this.request = request;
        this.addresses = addresses;
    }

    @Nullable
    String secret() {
        if (secret == null) {
            Cookie cookie = request.request().getCookie(COOKIE);
            secret = cookie == null || cookie.getValue().isEmpty() ? null : cookie.getValue();
        }
        return secret;
    }

    String replace(String fresh) {
        secret = fresh;
        request.response()
                .addCookie(Cookie.cookie(COOKIE, fresh)
                        .setPath("/")
                        .setHttpOnly(true)
                        .setSameSite(CookieSameSite.LAX)
                        .setSecure(addresses.isSecure())
                        .setMaxAge(Credentials.SESSION_LIFE.toSeconds()));
        return fresh;
    }

    public String csrfToken() {
        String current = secret();
        return Secrets.hash("csrf " + (current == null ? replace(Secrets.generate()) : current));
    }

    boolean accepts(String token) {
        return secret() != null && MessageDigest.isEqual(csrfToken().getBytes(UTF_8), token.getBytes(UTF_8));
    }
}
