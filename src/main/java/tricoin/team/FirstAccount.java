package tricoin.team;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import tricoin.Refusal;

/** Brings the first administrator into being: from the environment, or through a link printed at start-up. */
@ApplicationScoped
class FirstAccount {
    private static final Logger LOG = Logger.getLogger(FirstAccount.class);

    private final Accounts accounts;
    private final Optional<String> email;
    private final Optional<String> password;
    private final Optional<String> publicUrl;
    private volatile String entrance = "/";

    FirstAccount(
            Accounts accounts,
            @ConfigProperty(name = "tricoin.admin.email") Optional<String> email,
            @ConfigProperty(name = "tricoin.admin.password") Optional<String> password,
            @ConfigProperty(name = "tricoin.public-url") Optional<String> publicUrl) {
        this.accounts = accounts;
        this.email = email;
        this.password = password;
        this.publicUrl = publicUrl;
    }

    @Transactional
    void prepare(@Observes StartupEvent event) {
        accounts.lockAccounts();
        if (!isNeeded()) {
            return;
        }
        if (email.isPresent() || password.isPresent()) {
            accounts.create(email.orElse(null), password.orElse(null), true);
        } else {
            entrance = "/set-up/" + Ticket.of(Ticket.Purpose.SET_UP).issue();
        }
    }

    void announce(@ObservesAsync HttpServerStart server) {
        String host = server.options().getHost().replace("0.0.0.0", "127.0.0.1");
        String base = publicUrl.orElse("http://" + host + ":" + server.options().getPort());
        String invitation = entrance.equals("/") ? "Open" : "Create the first account at";
        LOG.infof("Tricoin is running. %s %s%s", invitation, base.replaceFirst("/+$", ""), entrance);
    }

    boolean isNeeded() {
        return Account.count() == 0;
    }

    void check(String secret) {
        Ticket.require(Ticket.Purpose.SET_UP, secret);
        if (!isNeeded()) {
            throw Refusal.notFound("link");
        }
    }

    @Transactional
    Account create(String secret, String address, String chosenPassword) {
        accounts.lockAccounts();
        check(secret);
        Ticket.delete("purpose", Ticket.Purpose.SET_UP);
        return accounts.create(address, chosenPassword, true);
    }
}
