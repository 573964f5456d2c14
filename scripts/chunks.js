import { normalizePath } from 'vite';

const pathOf = (file) => normalizePath(`${process.cwd()}/src/${file}`);

/** Our own modules that these import, at any depth. Those that are loaded on demand are left out. */
function importedBy(files, graph) {
  const found = new Set(files.map(pathOf));
  for (const id of found) {
    // The index of Pixi, or of the icons, names far more than is ever loaded.
    for (const next of graph.getModuleInfo(id)?.importedIds ?? [])
      if (!/node_modules\/(pixi|lucide)/.test(next)) found.add(next);
  }
  for (const file of files) found.delete(pathOf(file));
  return found;
}

/**
 * Puts what every phone at a table needs into one file. Left alone, it is cut into a hundred, by which of the parts that
 * load on demand also use it, and those compress far worse.
 */
export function phoneChunk() {
  let wanted;
  const name = (id, graph) => {
    wanted ??= {
      first: importedBy(['ui/main.tsx', 'ui/join/JoinPage.tsx'], graph),
      table: importedBy(['ui/TablePage.tsx', 'ui/phone/PhoneScreen.tsx', 'rules/kit/define.ts'], graph),
    };
    return wanted.table.has(id) && !wanted.first.has(id) && !id.endsWith('.css') ? 'play' : null;
  };
  return { name, debugName: 'play', includeDependenciesRecursively: false };
}
