package tricoin.report.document;

/** A paragraph. */
public record Text(String text) implements Block {}
