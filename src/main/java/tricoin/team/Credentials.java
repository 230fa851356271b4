package tricoin.team;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tricoin.platform.Secrets;

/** Issues, resolves and ends browser sessions and API tokens. */
@ApplicationScoped
class Credentials {
    static final Duration SESSION_LIFE = Duration.ofDays(30);

    /** Returns the secret, which is not stored. */
    @Transactional
    String issue(Account account, Credential.Kind kind, String name) {
        Credential.delete("accountId = ?1 and expiresAt < ?2", account.id, Instant.now());
        String secret = Secrets.generate();
        Credential credential = new Credential();
        credential.accountId = account.id;
        credential.kind = kind;
        credential.secretHash = Secrets.hash(secret);
        credential.name = name;
        credential.createdAt = Instant.now();
        credential.expiresAt = kind == Credential.Kind.SESSION ? credential.createdAt.plus(SESSION_LIFE) : null;
        credential.persist();
        return secret;
    }

    /** In a transaction of its own, so that no connection is held while a slow upload or a long poll goes on. */
    @Transactional
    @Nullable
    Account resolve(Credential.Kind kind, String secret) {
        return Account.find(
                        "select a from Account a join Credential c on c.accountId = a.id"
                                + " where c.secretHash = ?1 and c.kind = ?2 and (c.expiresAt is null or c.expiresAt > ?3)",
                        Secrets.hash(secret),
                        kind,
                        Instant.now())
                .firstResult();
    }

    @Transactional
    void end(String secret) {
        Credential.delete("secretHash", Secrets.hash(secret));
    }
}
