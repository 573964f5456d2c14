import { type ParseArgsConfig, parseArgs } from 'node:util';
import { Failure, messageOf } from '../server/failure';

/** `parseArgs`, with its complaint cut to one line. */
export function parsed<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [firstSentence] = messageOf(error).split(/\.\s/);
    throw new Failure(`${firstSentence}. See --help.`);
  }
}
