package tricoin.platform;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.util.Objects;
import java.util.stream.Stream;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;

/** An entity whose key the database numbers. */
@MappedSuperclass
public abstract class NumberedEntity extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public Long id;

    /** Loads entities in one query, so that finding them one by one afterwards takes none. */
    public static void preload(Class<? extends NumberedEntity> entity, Stream<? extends @Nullable Long> ids) {
        Panache.getEntityManager()
                .unwrap(Session.class)
                .findMultiple(entity, ids.filter(Objects::nonNull).distinct().toList());
    }
}
