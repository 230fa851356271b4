package tricoin.team;

import jakarta.persistence.Entity;
import java.time.Instant;
import tricoin.platform.Row;

@Entity
public class Account extends Row {
    public String email;
    String passwordHash;
    public boolean administrator;
    public boolean disabled;
    public Instant createdAt;
}
