package tricoin.team;

import jakarta.persistence.Entity;
import java.time.Instant;
import tricoin.platform.NumberedEntity;

@Entity
public class Account extends NumberedEntity {
    public String email;
    String passwordHash;
    public boolean administrator;
    public boolean disabled;
    public Instant createdAt;
}
