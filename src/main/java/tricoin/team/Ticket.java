package tricoin.team;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.time.Duration;
import java.time.Instant;
import tricoin.Refusal;
import tricoin.platform.Row;
import tricoin.platform.Secrets;

/** The secret of a link that works once. */
@Entity
class Ticket extends Row {
    enum Purpose {
        SET_UP
    }

    @Enumerated(EnumType.STRING)
    Purpose purpose;

    String secretHash;
    Instant expiresAt;

    static String issue(Purpose purpose, Duration life) {
        String secret = Secrets.generate();
        Ticket ticket = new Ticket();
        ticket.purpose = purpose;
        ticket.secretHash = Secrets.hash(secret);
        ticket.expiresAt = Instant.now().plus(life);
        ticket.persist();
        return secret;
    }

    static Ticket require(Purpose purpose, String secret) {
        return Ticket.<Ticket>find(
                        "purpose = ?1 and secretHash = ?2 and expiresAt > ?3",
                        purpose,
                        Secrets.hash(secret),
                        Instant.now())
                .firstResultOptional()
                .orElseThrow(
                        () -> new Refusal(Refusal.Kind.NOT_FOUND, null, "This link has been used or has expired."));
    }
}
