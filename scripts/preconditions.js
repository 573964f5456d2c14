/** The options of the server, its subcommands and the benchmarks. npm reads `--no-open` as an empty `open`. */
const OPTIONS = ['port', 'host', 'allow-host', 'data', 'no-open', 'runs', 'seed', 'json'];
const TASKS_WITH_OPTIONS = ['start', 'dev', 'run'];

/** The range in package.json, which is Vite's. */
function isSupported(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** Without a `--`, npm takes each option as a setting of its own, and passes on its value alone or not at all. */
function optionsKeptByNpm(env) {
  const settings = new Set(Object.keys(env).map((name) => name.toLowerCase()));
  return OPTIONS.filter((option) => settings.has(`npm_config_${option.replace(/^no-/, '').replace('-', '_')}`));
}

/** The reason why a task cannot be run with this version of Node and this environment, or null. */
export function whyNotLaunch(task, version, env) {
  if (!isSupported(version)) {
    return `Hexroad needs Node 22.12 or later, or Node 20 from 20.19 on, and this is ${version}.`;
  }
  // npm hands --global on to its own install in the clone, which links the command to a folder that it then deletes.
  if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === 'true' && env.npm_config_install_links !== 'true') {
    return 'To install Hexroad globally from git, add --install-links.';
  }
  const kept = TASKS_WITH_OPTIONS.includes(task) ? optionsKeptByNpm(env).map((option) => `--${option}`) : [];
  if (kept.length === 0) return null;
  const example = `npm run ${env.npm_lifecycle_event} "--" ${kept[0]} …`;
  return `npm kept ${kept.join(', ')} for itself. Put "--" first, with the quotes, or PowerShell may drop it: ${example}`;
}
