package tricoin.report.document;

import java.util.ArrayList;
import java.util.List;

/** @param folded whether it starts closed, for those who look */
public record Section(String title, boolean folded, List<Block> blocks) {
    public static Section open(String title, Block... blocks) {
        return new Section(title, false, List.of(blocks));
    }

    public static Section folded(String title, Block... blocks) {
        return new Section(title, true, List.of(blocks));
    }

    Section withoutUnits() {
        List<Block> kept = new ArrayList<>(blocks);
        if (kept.removeIf(block -> block.tables().anyMatch(Table::perUnit))) {
            kept.add(new Text("Results for single rows or units are not part of this shared report."));
        }
        return new Section(title, folded, kept);
    }
}
