package tricoin.table;

/** What parts a number's whole from its fraction; the other sign then groups thousands. */
public enum DecimalMark {
    POINT,
    COMMA,
    /** The file does not tell: {@code 1,5} and {@code 1.5} are both read, and {@code 1.000} is not. */
    UNKNOWN
}
