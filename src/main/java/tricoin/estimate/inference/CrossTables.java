package tricoin.estimate.inference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import tricoin.estimate.classes.Answers;
import tricoin.estimate.covariates.Cases;

/**
 * The one-way and two-way tables of all items, under any weights for the cases. As in the row loop, neighbouring items
 * share a code, so that a case costs one addition for each pair of chunks and not for each pair of items.
 */
public final class CrossTables {
    /** Cases are taken this many at a time, which bounds the memory. */
    private static final int BLOCK = 1 << 15;

    private static final int MOST_CODES = 64;
    private static final int CASES_PER_CELL = 8;

    /** @param slots [code]: those of the labels that it stands for; they lie from {@code from} up to {@code to} */
    private record Chunk(byte[] codes, int[][] slots, int from, int to) {}

    private final List<Chunk> chunks = new ArrayList<>();
    private final Cases cases;
    private final Slots slots;

    private CrossTables(Cases cases, Slots slots) {
        this.cases = cases;
        this.slots = slots;
        double capacity = Math.min(MOST_CODES, Math.sqrt((double) cases.count() / CASES_PER_CELL));
        for (int item = 0; item < slots.items(); item++) {
            if (slots.first(item + 1) > slots.first(item)) {
                pack(item, capacity);
            }
        }
    }

    public static void forEachBlock(Cases cases, Slots slots, Consumer<CrossTables> visitor) {
        for (int from = 0; from < cases.count(); from += BLOCK) {
            visitor.accept(new CrossTables(cases.part(from, Math.min(cases.count(), from + BLOCK)), slots));
        }
    }

    /** Those of this block, to which weights belong. */
    public Cases cases() {
        return cases;
    }

    /** Makes the item the leading digit of the last chunk, or of a new one. Its last digit is "missing". */
    private void pack(int item, double capacity) {
        Answers answers = cases.answers();
        int[] labels = slots.labels(item);
        int radix = labels.length + (answers.missingWeight(item) > 0 ? 1 : 0);
        boolean fits = !chunks.isEmpty() && chunks.get(chunks.size() - 1).slots.length * radix <= capacity;
        Chunk chunk = fits
                ? chunks.remove(chunks.size() - 1)
                : new Chunk(new byte[cases.count()], new int[1][0], slots.first(item), slots.first(item));
        int place = chunk.slots.length;
        int[] values = new int[answers.labelCount(item) + 1];
        values[values.length - 1] = labels.length * place;
        int[][] wider = new int[place * radix][];
        Arrays.setAll(wider, code -> chunk.slots[code % place]);
        for (int digit = 0; digit < labels.length; digit++) {
            values[labels[digit]] = digit * place;
            for (int code = digit * place; code < (digit + 1) * place; code++) {
                wider[code] = Arrays.copyOf(wider[code], wider[code].length + 1);
                wider[code][wider[code].length - 1] = slots.first(item) + digit;
            }
        }
        answers.addByLabel(item, cases.patterns(), values, chunk.codes);
        chunks.add(new Chunk(chunk.codes, wider, chunk.from, slots.first(item + 1)));
    }

    /** Adds each case's weight to the slots of its answers. */
    public void addMargins(double[] weights, double[] into) {
        for (Chunk chunk : chunks) {
            double[] byCode = tally(chunk.codes, weights, chunk.slots.length);
            for (int code = 0; code < byCode.length; code++) {
                spread(byCode[code], chunk.slots[code], into);
            }
        }
    }

    /** Adds each case's weight to every pair of the slots of its answers. Cases of weight zero cost next to nothing. */
    public void addPairs(double[] allWeights, double[][] into) {
        int[] active = new int[allWeights.length];
        double[] packed = new double[allWeights.length];
        int count = 0;
        for (int i = 0; i < allWeights.length; i++) {
            active[count] = i;
            packed[count] = allWeights[i];
            count += allWeights[i] == 0 ? 0 : 1;
        }
        double[] weights = Arrays.copyOf(packed, count);
        byte[][] codes = new byte[chunks.size()][];
        for (int one = 0; one < codes.length && count > 0; one++) {
            Chunk chunk = chunks.get(one);
            codes[one] = gather(chunk.codes, active, count);
            double[] byCode = tally(codes[one], weights, chunk.slots.length);
            for (int code = 0; code < byCode.length; code++) {
                for (int slot : chunk.slots[code]) {
                    spread(byCode[code], chunk.slots[code], into[slot]);
                }
            }
            for (int other = 0; other < one; other++) {
                Chunk columns = chunks.get(other);
                fold(
                        tally(codes[one], codes[other], weights, byCode.length, columns.slots.length),
                        chunk,
                        columns,
                        into);
            }
        }
    }

    private void fold(double[] table, Chunk rows, Chunk columns, double[][] into) {
        double[] line = new double[columns.to];
        int width = columns.slots.length;
        for (int code = 0; code < rows.slots.length; code++) {
            Arrays.fill(line, columns.from, columns.to, 0);
            for (int other = 0; other < width; other++) {
                spread(table[code * width + other], columns.slots[other], line);
            }
            for (int slot : rows.slots[code]) {
                for (int column = columns.from; column < columns.to; column++) {
                    into[slot][column] += line[column];
                    into[column][slot] += line[column];
                }
            }
        }
    }

    private static byte[] gather(byte[] codes, int[] chosen, int count) {
        byte[] gathered = new byte[count];
        for (int i = 0; i < count; i++) {
            gathered[i] = codes[chosen[i]];
        }
        return gathered;
    }

    private static double[] tally(byte[] codes, double[] weights, int size) {
        double[] table = new double[size];
        for (int i = 0; i < weights.length; i++) {
            table[codes[i]] += weights[i];
        }
        return table;
    }

    private static double[] tally(byte[] rows, byte[] columns, double[] weights, int height, int width) {
        double[] table = new double[height * width];
        for (int i = 0; i < weights.length; i++) {
            table[rows[i] * width + columns[i]] += weights[i];
        }
        return table;
    }

    private static void spread(double weight, int[] slots, double[] into) {
        if (weight != 0) {
            for (int slot : slots) {
                into[slot] += weight;
            }
        }
    }
}
