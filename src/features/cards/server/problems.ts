import { fill, inEach, type Text } from '../../../rules/language.ts';
import { faults } from '../locales/server.ts';

const shown = 10;

export const firstProblems = (all: readonly Text[]): Text[] =>
  all.length > shown ? [...all.slice(0, shown), fill(faults.more, { count: all.length - shown })] : [...all];

/** The values of a refusal that lists them. */
export const listed = (all: readonly Text[]): { problems: Text } => ({
  problems: inEach((language) =>
    firstProblems(all)
      .map((problem) => problem[language])
      .join(' '),
  ),
});
