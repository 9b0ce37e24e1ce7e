import { type Actor, may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { stateMachine } from '../../../platform/server/state-machine.ts';
import { mainAdministrators } from '../../access/server/index.ts';
import { refuse, stateNames } from '../locales/server.ts';
import { type DocumentState, type DocumentView, documentPermissions } from '../schemas.ts';
import type { DocumentType, WorkerDocument } from './tables.ts';

/** The moves of a document that asks for acknowledgement. One that is for signing follows its signatures. */
export const acknowledgementStates = stateMachine<DocumentState, 'acknowledge' | 'question' | 'answer'>(
  {
    acknowledge: { from: ['pending', 'review', 'answered'], to: 'approved' },
    question: { from: ['pending', 'answered'], to: 'review' },
    answer: { from: ['review'], to: 'answered' },
  },
  (state) => refuse('DOCUMENT_STATE', { state: stateNames[state] }),
);

export const isOpen = ({ state }: WorkerDocument): boolean => ['pending', 'review', 'answered'].includes(state);

export const isSigned = ({ mode, state }: WorkerDocument): boolean =>
  mode === 'sign' && (state === 'approved' || state === 'refused');

/** A manager supersedes only what they sent. */
export const isAnothersToSupersede = (actor: Actor, { issuedById }: WorkerDocument): boolean =>
  actor.scope.kind === 'team' && issuedById !== actor.personId;

export async function isMainAdministrator(context: ActorContext): Promise<boolean> {
  const { personId, role } = context.actor;
  return (await mainAdministrators(context)).some((main) => main.personId === personId && main.role === role);
}

export function abilitiesOf(
  actor: Actor,
  document: WorkerDocument,
  type: DocumentType,
  { isMain, hideable }: { isMain: boolean; hideable: boolean },
): DocumentView['can'] {
  const { mode, state, visible } = document;
  const theirs = document.workerId === actor.personId;
  const current = document.supersededById === null;
  const answering = theirs && may(actor, documentPermissions.acknowledge);
  const editing = may(actor, documentPermissions.edit);
  const allows = (move: 'acknowledge' | 'question' | 'answer'): boolean =>
    mode === 'acknowledge' && acknowledgementStates.allows(state, move);
  return {
    read: answering && mode !== 'sign' && document.readAt === null,
    acknowledge: answering && allows('acknowledge'),
    question: answering && allows('question'),
    answer: !theirs && may(actor, documentPermissions.answer) && allows('answer'),
    hide: editing && visible && hideable,
    show: editing && !visible,
    changeExpiry: editing && current && !theirs && (type.expires || document.expiresOn !== null),
    supersede:
      may(actor, documentPermissions.send) &&
      current &&
      !theirs &&
      !isAnothersToSupersede(actor, document) &&
      (isMain || !isSigned(document)),
    delete: may(actor, documentPermissions.delete),
  };
}
