/** Files to columns of text, and the rules by which text is read as a label or a number. No database. */
package tricoin.table;
