package tricoin.team;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;

/** Creates accounts. */
@ApplicationScoped
class Accounts {
    @Transactional
    Account create(@Nullable String email, @Nullable String password, boolean administrator) {
        String address = normalise(email);
        if (address.length() > 254 || !address.matches("[^@\\s]+@[^@\\s]+")) {
            throw Refusal.invalid("email", "Give an email address, such as name@example.org.");
        }
        Account account = new Account();
        account.email = address;
        account.passwordHash = Passwords.hashNew("password", password);
        account.administrator = administrator;
        account.createdAt = Instant.now();
        lockAccounts();
        if (Account.count("email", address) > 0) {
            throw Refusal.invalid("email", "There is already an account for " + address + ".");
        }
        account.persist();
        Workspace.create("Personal", true, account.id);
        return account;
    }

    /** Makes a look at all accounts and the change that follows one step, across processes, until the transaction ends. */
    @Transactional(Transactional.TxType.MANDATORY)
    void lockAccounts() {
        Panache.getEntityManager()
                .createNativeQuery("lock table account in share row exclusive mode")
                .executeUpdate();
    }

    static String normalise(@Nullable String email) {
        return requireNonNullElse(email, "").replace('\0', ' ').strip().toLowerCase(Locale.ROOT);
    }
}
