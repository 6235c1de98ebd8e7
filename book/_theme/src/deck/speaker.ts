/** reveal.js's window for the speaker. It is heavy, so import it on demand. */

export { default as Notes } from "reveal.js/plugin/notes";
