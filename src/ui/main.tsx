import '@fontsource/barlow/latin-500.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/barlow/latin-700.css';
import '@fontsource/barlow-semi-condensed/latin-500.css';
import '@fontsource/barlow-semi-condensed/latin-600.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/forms.css';
import './styles/home.css';
import './styles/screen.css';
import './styles/map.css';
import './styles/callouts.css';
import './styles/zones.css';
import './styles/panel/panel.css';
import './styles/panel/panel-card.css';
import './styles/combat.css';
import './styles/panel/boxes.css';
import './styles/panel/sections.css';
import './styles/panel/gauge.css';
import './styles/panel/log.css';
import './styles/dice.css';
import './styles/chase.css';
import './styles/minimap.css';
import './styles/players.css';
import './styles/gm/autopilot.css';
import './styles/gm/prep.css';
import './styles/gm/editor.css';
import './styles/gm/garage.css';
import './styles/gm/files.css';
import './styles/handouts.css';
import './styles/player/phone.css';
import './styles/player/phone-sheet.css';
import './styles/table-screen.css';
import { type JSX, render } from 'preact';
import type { Ruleset, Rulesets } from '../engine/contract/ruleset';
import { guardAgainstDoubleTaps } from './device/double-tap';

guardAgainstDoubleTaps();

/** Each ruleset's folder is named by its id. */
const FOLDERS = import.meta.glob<Record<string, Ruleset>>(['../rules/*/index.ts', '!../rules/kit/*']);

/** Every ruleset, or to spare a phone's download, only one. */
async function loadRulesets(only?: string): Promise<Rulesets> {
  if (only === undefined) return (await import('../rules/registry')).RULESETS;
  return Object.values((await FOLDERS[`../rules/${only}/index.ts`]?.()) ?? {}).filter(({ id }) => id === only);
}

/** The home page never loads Pixi. */
async function pageAt(path: string): Promise<JSX.Element> {
  if (path.startsWith('/table')) {
    const { TablePage } = await import('./TablePage');
    return <TablePage loadRulesets={loadRulesets} />;
  }
  if (path.startsWith('/join')) {
    const { JoinPage } = await import('./join/JoinPage');
    return <JoinPage />;
  }
  const [{ HomePage }, rulesets] = await Promise.all([import('./home/HomePage'), loadRulesets()]);
  return <HomePage rulesets={rulesets} />;
}

// Labels are measured as they are laid out, so the font comes first.
const [page] = await Promise.all([pageAt(location.pathname), document.fonts.load('600 14px Barlow')]);
render(page, document.body);
