/** The path of a file that is built as a Node program of its own. See `nodeEntries` in scripts/build.js. */
declare module '*?entry' {
  const path: string;
  export default path;
}
