package tricoin.dataset;

/** All that the user decides about a column; its summary follows from this and the cells. */
record ColumnDefinition(String name, String description, ColumnSettings settings) {
    ColumnDefinition with(ColumnSettings changed) {
        return new ColumnDefinition(name, description, changed);
    }
}
