package tricoin.report.document;

/**
 * A paragraph that is meant to be copied elsewhere.
 *
 * @param id lower-case words with hyphens, unique in its report
 */
public record Passage(String id, String text) implements Block {}
