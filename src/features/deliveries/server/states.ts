import { stateMachine } from '../../../platform/server/state-machine.ts';
import { refuse } from '../locales/server.ts';
import type { DeliveryState } from '../schemas.ts';
import type { Delivery } from './delivery-kind.ts';

type Stage = DeliveryState | 'answered';

/** To everyone outside, an answered dispute is still a dispute: only the worker can end it. */
export const stageOf = ({ state, answeredAt }: Pick<Delivery, 'state' | 'answeredAt'>): Stage =>
  state === 'disputed' && answeredAt ? 'answered' : state;

export const stages = stateMachine<Stage, 'agree' | 'dispute' | 'answer'>(
  {
    agree: { from: ['unread', 'read', 'disputed', 'answered'], to: 'agreed' },
    dispute: { from: ['unread', 'read', 'answered'], to: 'disputed' },
    answer: { from: ['disputed'], to: 'answered' },
  },
  (stage, move) =>
    refuse(move === 'answer' ? 'NOTHING_TO_ANSWER' : stage === 'agreed' ? 'ALREADY_AGREED' : 'AWAITING_ANSWER'),
);
