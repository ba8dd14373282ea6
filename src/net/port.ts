/** In a file of its own, so that the help can name it without loading any network code. */
export const DEFAULT_PORT = 7447;
