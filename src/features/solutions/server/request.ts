import { and, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { type Text, verbatim } from '../../../rules/language.ts';
import { solutionNames } from '../catalogue.ts';
import { solutionPermissions, type solutionRequestShape, type solutionRequestsQuery } from '../schemas.ts';
import { solutionRequests } from './tables.ts';

export type SolutionRequest = typeof solutionRequests.$inferSelect;

export const nameOf = ({ offerTitle, solution }: SolutionRequest): Text =>
  offerTitle ? verbatim(offerTitle) : solutionNames[solution];

export const matching = ({ state, solution }: z.output<typeof solutionRequestsQuery>): SQL | undefined =>
  and(equalsIfGiven(solutionRequests.state, state), equalsIfGiven(solutionRequests.solution, solution));

export function present(
  { actor, language }: ActorContext,
  request: SolutionRequest,
): z.input<typeof solutionRequestShape> {
  const open = request.state === 'open';
  return {
    ...request,
    solutionName: nameOf(request)[language],
    createdAt: request.createdAt.toISOString(),
    answeredBy: request.answeredByName,
    answeredAt: request.answeredAt?.toISOString() ?? null,
    can: {
      withdraw: open && may(actor, solutionPermissions.ask),
      answer: open && may(actor, solutionPermissions.answer) && request.requesterId !== actor.personId,
    },
  };
}
