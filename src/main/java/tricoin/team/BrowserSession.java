package tricoin.team;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Named;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Optional;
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
    private static final String KNOWN_COOKIE = "tricoin_known";
    private static final Duration KNOWN_LIFE = Duration.ofDays(365);

    private final RoutingContext request;
    private final Addresses addresses;
    private final Credentials credentials;
    private @Nullable String secret;

    BrowserSession(RoutingContext request, Addresses addresses, Credentials credentials) {
        this.request = request;
        this.addresses = addresses;
        this.credentials = credentials;
    }

    @Nullable
    String secret() {
        if (secret == null) {
            secret = cookie(COOKIE);
        }
        return secret;
    }

    /** Starts a new session, so that a cookie planted before signing in is worth nothing. */
    void signIn(Account account) {
        switchTo(credentials.issue(account, Credential.Kind.SESSION, "Browser").secret());
        setCookie(KNOWN_COOKIE, proofOfSignIn(account), KNOWN_LIFE);
    }

    void signOut() {
        switchTo(Secrets.generate());
    }

    /** Whether this browser has signed in to the account before, with the password that it has now. */
    boolean isKnownTo(Account account) {
        return same(proofOfSignIn(account), requireNonNullElse(cookie(KNOWN_COOKIE), ""));
    }

    public String csrfToken() {
        String current = secret();
        return Secrets.hash("csrf " + (current == null ? replace(Secrets.generate()) : current));
    }

    boolean accepts(String token) {
        return secret() != null && same(csrfToken(), token);
    }

    /** The salt in the stored hash never leaves the server, so this can be neither forged nor used to guess. */
    private static String proofOfSignIn(Account account) {
        return Secrets.hash("known " + account.passwordHash);
    }

    private static boolean same(String expected, String given) {
        return MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
    }

    private void switchTo(String fresh) {
        Optional.ofNullable(secret()).ifPresent(credentials::end);
        replace(fresh);
    }

    private String replace(String fresh) {
        secret = fresh;
        setCookie(COOKIE, fresh, Credentials.SESSION_LIFE);
        return fresh;
    }

    private @Nullable String cookie(String name) {
        Cookie cookie = request.request().getCookie(name);
        return cookie == null || cookie.getValue().isEmpty() ? null : cookie.getValue();
    }

    private void setCookie(String name, String value, Duration life) {
        request.response()
                .addCookie(Cookie.cookie(name, value)
                        .setPath("/")
                        .setHttpOnly(true)
                        .setSameSite(CookieSameSite.LAX)
                        .setSecure(addresses.isSecure())
                        .setMaxAge(life.toSeconds()));
    }
}
