import { z } from 'zod';
import type { Ruleset, Rulesets } from '../engine/contract/ruleset';
import { explainError } from '../engine/contract/schema-errors';
import { gameNameSchema, MAX_GAME_DESIGNS } from '../engine/store/named-game';
import { type Refusal, refuse } from '../engine/store/refusal';
import { MB } from '../world/file-size';
import { HEADING, isJsonFile, readJsonFile, writeJsonFile } from './json-file';
import { upgradeHouse } from './upgrade';
import { type FiledDesign, fieldsOfDesign, filedDesignSchema, readDesign, rulesNamed } from './vehicle-file';

// A game as JSON: its house rules, and its designs as a vehicle file holds one.

export const MAX_GAME_MB = 50;

const FORMAT = { noun: 'game', maxMb: MAX_GAME_MB } as const;

export interface GameFile {
  ruleset: Ruleset;
  name: string;
  house: unknown;
  designs: FiledDesign[];
}

const envelope = z.strictObject({
  ...HEADING,
  name: gameNameSchema,
  house: z.looseObject({}).meta({ title: 'House rules' }),
  designs: z.array(filedDesignSchema).meta({ title: 'Designs' }),
});

export const isGameFile = (bytes: Uint8Array): boolean => isJsonFile(FORMAT, bytes);

/** The house rules as this ruleset would store them, or the field that is wrong. */
export function checkHouse({ houseSchema }: Ruleset, given: unknown): { house: unknown } | Refusal {
  const { data: house, error } = houseSchema.safeParse(given);
  return error ? refuse(`House rules: ${explainError(error, houseSchema, given)}`) : { house };
}

/** It refuses what could not be imported again. */
export function writeGameFile({ ruleset, name, house, designs }: GameFile): string | Refusal {
  const text = writeJsonFile(FORMAT, ruleset.id, { name, house, designs: designs.map(fieldsOfDesign) });
  return Buffer.byteLength(text) > MAX_GAME_MB * MB
    ? refuse(`The tokens of ${name} take it over the limit of ${MAX_GAME_MB} MB for a game. Use smaller pictures.`)
    : text;
}

export function readGameFile(bytes: Uint8Array, rulesets: Rulesets): GameFile | Refusal {
  const file = readJsonFile(FORMAT, envelope, bytes);
  if ('refused' in file) return file;
  const { version, name, designs: filed } = file.fields;
  if (filed.length > MAX_GAME_DESIGNS)
    return refuse(`That game has ${filed.length} designs, and the limit is ${MAX_GAME_DESIGNS}.`);
  const ruleset = rulesNamed(rulesets, file.fields.ruleset);
  if ('refused' in ruleset) return ruleset;
  const rules = checkHouse(ruleset, upgradeHouse(file.fields.house, ruleset.id, version));
  if ('refused' in rules) return rules;
  const designs = [];
  for (const [index, fields] of filed.entries()) {
    const design = readDesign(ruleset, version, fields);
    if ('refused' in design) return refuse(`Design ${index + 1}, ${design.refused}`);
    designs.push(design);
  }
  return { ruleset, name, house: rules.house, designs };
}
