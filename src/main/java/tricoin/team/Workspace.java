package tricoin.team;

import jakarta.persistence.Entity;
import java.time.Instant;
import tricoin.platform.Row;

/** Holds datasets and all that is made from them. Its members decide who sees them. */
@Entity
public class Workspace extends Row {
    public String name;
    public boolean personal;
    public long createdBy;
    public Instant createdAt;
}
