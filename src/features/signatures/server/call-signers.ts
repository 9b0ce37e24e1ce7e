import type { Context } from '../../../platform/server/context.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import { changeRequest, changeSigners, idsOf, type Part, signersOf, workerAmong } from './records.ts';
import { remindLateSigners } from './remind.ts';
import { sealRequest } from './seal.ts';
import type { SignatureRequest } from './tables.ts';
import { tellSigners } from './tell.ts';
import { calledNow, isOutstanding, nextInLine, nextReminderAfter, signatureMachine } from './turns.ts';

/** Tells signers that their turn has come, and sets their reminders going. */
export async function tellCalled(context: Context, parts: readonly Part[]): Promise<void> {
  await tellSigners(context, 'turn', parts);
  for (const batchId of new Set(parts.map(({ request }) => request.batchId)))
    await enqueue(context, remindLateSigners, { batchId }, nextReminderAfter(context.now));
}

/** After a part of each of these locked requests was settled: calls whoever is next or, with nobody left, seals. */
export async function moveOn(context: Context, requests: readonly SignatureRequest[]): Promise<void> {
  const signersIn = await signersOf(context, idsOf(requests));
  const called: Part[] = [];
  for (const request of requests) {
    const signers = signersIn(request.id);
    called.push(...nextInLine(signers, request.ordered).map((signer) => ({ request, signer })));
    if (signers.some(isOutstanding)) continue;
    const move = workerAmong(signers).state === 'refused' ? 'complete-refused' : 'complete';
    const state = signatureMachine.move(request.state, move);
    await changeRequest(context, request, { state, seal: 'sealing', settledAt: context.now });
    await enqueue(context, sealRequest, { requestId: request.id });
  }
  await changeSigners(
    context,
    called.map(({ signer }) => signer),
    calledNow(context.now),
  );
  await tellCalled(context, called);
}
