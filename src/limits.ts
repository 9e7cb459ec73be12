/** Past these, input is listed as unread. All are well above anything seen in real projects. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;
export const MAX_TREE_DEPTH = 2000;
export const MAX_PARSE_SECONDS = 5;
