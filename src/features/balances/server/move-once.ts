import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { guessCode, useAuthenticatorCode } from '../../identity/server/index.ts';

interface Move {
  /** From the caller's authenticator. */
  code: string;
  /** The id that the same request gave before, if it did. */
  earlier(context: ActorContext): Promise<string | undefined>;
  make(context: ActorContext): Promise<string>;
}

/** One move at a time, so that two in opposite directions do not each hold an end that the other needs. */
export const lockMoves = (context: Context): Promise<void> => takeTurn(context, 'transfers');

/** Moves money on a fresh code. A repeat gets the first answer, although its code is spent. */
export async function moveOnce(call: Call, { code, earlier, make }: Move): Promise<{ id: string }> {
  // Outside `guessCode`, which would take a repeat for a right code and forget the wrong ones.
  const repeated = await call.transaction(earlier);
  if (repeated) return { id: repeated };
  const { loginId } = found(call.actor.session);
  const id = await guessCode(call, loginId, () =>
    call.transaction(async (context) => {
      await lockMoves(context);
      const meanwhile = await earlier(context);
      if (meanwhile) return meanwhile;
      await useAuthenticatorCode(context, loginId, code);
      return make(context);
    }),
  );
  return { id };
}
