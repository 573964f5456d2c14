export const MB = 1e6;

export const GB = 1e9;

/** For a map or a token, which is read into memory. */
export const MAX_FILE_MB = 200;

/** For a table file or an encounter file, packed or unpacked. */
export const MAX_ARCHIVE_GB = 8;
