export const MB = 1e6;

/** For any file that is uploaded, and so for any table that is exported. */
export const MAX_FILE_MB = 200;
