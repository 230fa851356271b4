package tricoin.estimate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sorts rows by columns of bytes, in time that is linear in the rows whatever they hold. */
public final class Radix {
    private Radix() {}

    /**
     * The rows in ascending order; equal ones stay in theirs.
     *
     * @param keys unsigned, the most significant first
     */
    public static int[] order(int rows, List<byte[]> keys) {
        int[] order = new int[rows];
        Arrays.setAll(order, row -> row);
        int[] next = new int[rows];
        for (int column = keys.size() - 1; column >= 0; column--) {
            distribute(keys.get(column), order, next);
            int[] spare = order;
            order = next;
            next = spare;
        }
        return order;
    }

    /** Keys for unsigned numbers: those of their bytes in which any two differ. */
    public static List<byte[]> keys(long[] values) {
        long differing = 0;
        for (long value : values) {
            differing |= value ^ values[0];
        }
        List<byte[]> columns = new ArrayList<>();
        for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            if ((byte) (differing >>> shift) != 0) {
                byte[] column = new byte[values.length];
                for (int row = 0; row < values.length; row++) {
                    column[row] = (byte) (values[row] >>> shift);
                }
                columns.add(column);
            }
        }
        return columns;
    }

    private static void distribute(byte[] key, int[] order, int[] next) {
        int[] places = new int[257];
        for (byte code : key) {
            places[(code & 0xFF) + 1]++;
        }
        for (int code = 1; code < places.length; code++) {
            places[code] += places[code - 1];
        }
        for (int row : order) {
            next[places[key[row] & 0xFF]++] = row;
        }
    }
}
