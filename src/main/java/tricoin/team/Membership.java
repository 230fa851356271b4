package tricoin.team;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import tricoin.platform.Row;

@Entity
class Membership extends Row {
    long workspaceId;
    long accountId;

    @Enumerated(EnumType.STRING)
    Role role;
}
