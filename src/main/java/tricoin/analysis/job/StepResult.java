package tricoin.analysis.job;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
class StepResult extends PanacheEntityBase {
    @Id
    long stepId;

    String result;
}
