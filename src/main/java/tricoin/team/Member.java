package tricoin.team;

import io.quarkus.hibernate.orm.panache.Panache;
import java.util.List;

/** A membership as pages and the API show it; {@code id} is the account's. */
record Member(long id, String email, Role role, boolean disabled) {
    static List<Member> of(long workspaceId) {
        return Panache.getEntityManager()
                .createQuery(
                        "select a.id, a.email, m.role, a.disabled from Membership m join Account a"
                                + " on a.id = m.accountId where m.workspaceId = ?1 order by a.email",
                        Object[].class)
                .setParameter(1, workspaceId)
                .getResultList()
                .stream()
                .map(row -> new Member((Long) row[0], (String) row[1], (Role) row[2], (Boolean) row[3]))
                .toList();
    }

    boolean isActiveOwner() {
        return role == Role.OWNER && !disabled;
    }
}
