package tricoin.team;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.elytron.security.common.BcryptUtil;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tricoin.Refusal;
import tricoin.platform.Secrets;

/** Creates accounts and checks their passwords. */
@ApplicationScoped
class Accounts {
    private static final int SHORTEST_PASSWORD = 8;
    private static final int BCRYPT_COST = 10;

    /** Checked in place of a missing account's hash, so that the time taken does not tell which addresses exist. */
    private final String decoyHash = hash(Secrets.generate());

    @Transactional
    Account create(@Nullable String email, @Nullable String password, boolean administrator) {
        String address = normalise(email);
        if (address.length() > 254 || !address.matches("[^@\\s]+@[^@\\s]+")) {
            throw Refusal.invalid("email", "Give an email address, such as name@example.org.");
        }
        if (password == null || password.length() < SHORTEST_PASSWORD) {
            throw Refusal.invalid("password", "The password needs at least " + SHORTEST_PASSWORD + " characters.");
        }
        Account account = new Account();
        account.email = address;
        account.passwordHash = hash(password);
        account.administrator = administrator;
        account.createdAt = Instant.now();
        lockAccounts();
        if (Account.count("email", address) > 0) {
            throw Refusal.invalid("email", "There is already an account for " + address + ".");
        }
        account.persist();
        createPersonalWorkspace(account);
        return account;
    }

    /** Makes "there is no such account, so create it" one step, across processes, until the transaction ends. */
    @Transactional(Transactional.TxType.MANDATORY)
    void lockAccounts() {
        Panache.getEntityManager()
                .createNativeQuery("lock table account in share row exclusive mode")
                .executeUpdate();
    }

    Account authenticate(@Nullable String email, @Nullable String password) {
        Account account = Account.find("email", normalise(email)).firstResult();
        String expected = account == null ? decoyHash : account.passwordHash;
        boolean matches = BcryptUtil.matches(Secrets.hash(requireNonNullElse(password, "")), expected);
        if (account == null || !matches) {
            throw new Refusal(Refusal.Kind.NOT_SIGNED_IN, null, "The email address or the password is wrong.");
        }
        return account;
    }

    private static void createPersonalWorkspace(Account account) {
        Workspace workspace = new Workspace();
        workspace.name = "Personal";
        workspace.personal = true;
        workspace.createdBy = account.id;
        workspace.createdAt = account.createdAt;
        workspace.persist();
        Membership membership = new Membership();
        membership.workspaceId = workspace.id;
        membership.accountId = account.id;
        membership.role = Role.OWNER;
        membership.persist();
    }

    /** bcrypt reads only 72 bytes, so it is given a digest of the whole password. */
    private static String hash(String password) {
        return BcryptUtil.bcryptHash(Secrets.hash(password), BCRYPT_COST);
    }

    private static String normalise(@Nullable String email) {
        return requireNonNullElse(email, "").replace('\0', ' ').strip().toLowerCase(Locale.ROOT);
    }
}
