import { type Text, text } from '../../../rules/language.ts';
import type { paidOutStages } from '../schemas.ts';

export const stageNames: Record<(typeof paidOutStages)[number], Text> = {
  running: text('Em andamento', 'Running', 'En curso'),
  settled: text('Quitado', 'Settled', 'Liquidado'),
  'written-off': text('Baixado', 'Written off', 'Castigado'),
};
