/** This is in its own file, so that the help can name it without loading any network code. */
export const DEFAULT_PORT = 7447;
/** For `battle web`. A browser keeps its games by port, so the port should not change. */
export const WEB_PORT = 7448;
export const CLUB_PORT = 7449;
