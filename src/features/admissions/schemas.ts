import { z } from 'zod';
import { dayField, fault, idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { hiringRegimes } from '../../rules/worker.ts';
import { attachmentShape } from '../attachments/schemas.ts';
import type { DocumentTypeKey } from '../documents/schemas.ts';
import { kitOrderInput } from '../kits/schemas.ts';
import { blank, contractFields, termsFields, workerInput } from '../workers/schemas.ts';
import { steps } from './steps.ts';

export const admissionPermissions = {
  view: {
    id: 'admissions.view',
    name: text('Acompanhar admissões', 'Follow admissions', 'Seguir admisiones'),
    accessCode: 'online-admission',
    heldBy: ['RH'],
    visitors: 'all',
  },
  invite: {
    id: 'admissions.invite',
    name: text(
      'Convidar, editar e cancelar admissões',
      'Invite hires, edit and cancel admissions',
      'Invitar, editar y cancelar admisiones',
    ),
    accessCode: 'online-admission',
    heldBy: ['RH'],
  },
  approve: {
    id: 'admissions.approve',
    name: text('Conferir e aprovar admissões', 'Review and approve admissions', 'Revisar y aprobar admisiones'),
    accessCode: 'online-admission',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

/** How long a link lasts, and how long what a hire sent is kept once the admission has ended. */
export const admissionDays = { link: 14, kept: 30 };
export const mostPapers = 20;

export const admissionStates = [
  'invited',
  'filling',
  'review',
  'returned',
  'approved',
  'cancelled',
  'abandoned',
] as const;
export type AdmissionState = (typeof admissionStates)[number];

export const itemStates = ['empty', 'filled', 'returned', 'accepted'] as const;
export type ItemState = (typeof itemStates)[number];

/** Asked for unless HR says otherwise, and whether each is required. */
export const usualPapers: readonly (readonly [DocumentTypeKey, boolean])[] = [
  ['identity', true],
  ['proof-of-address', true],
  ['work-card', false],
  ['photo', false],
  ['civil-certificate', false],
  ['education', false],
  ['dependents', false],
];

const { registration, managerId, legalRegime, hiringRegime } = contractFields.shape;
export const jobInput = termsFields.extend({
  position: textField(),
  admissionDate: dayField,
  registration,
  managerId,
  legalRegime,
  hiringRegime,
});
export type Job = z.output<typeof jobInput>;

const papersField = z
  .array(z.object({ typeId: idField, required: z.boolean() }))
  .max(mostPapers)
  .refine((papers) => new Set(papers.map(({ typeId }) => typeId)).size === papers.length, fault('repeated'));
export type WantedPaper = z.output<typeof papersField>[number];

export const admissionInput = workerInput.pick({ name: true, cpf: true, email: true, cellPhone: true }).extend({
  companyId: idField,
  ...jobInput.shape,
  /** Left out, they are the usual ones for a new admission, and stay as they are for an edited one. */
  papers: papersField.optional(),
  kit: blank(kitOrderInput),
});
export type AdmissionInput = z.output<typeof admissionInput>;

type Contacts = Pick<AdmissionInput, 'email' | 'cellPhone'>;
export const contactsDiffer = (one: Contacts, other: Contacts): boolean =>
  one.email !== other.email || one.cellPhone !== other.cellPhone;

/** The version that was read: it changes when the hire submits and when the terms are edited. */
const versioned = z.object({ version: z.int().min(1) });
export const acceptanceInput = versioned.extend({ itemIds: z.array(idField).min(1).max(50) });
export const returnInput = versioned.extend({ itemId: idField, reason: textField(500, 5) });
export const cancellationInput = z.object({ reason: textField(500, 5) });

export const approvalInput = versioned.extend({
  /** For a CPF on record: the hire's answers replace what is there. */
  updateRecord: z.boolean().default(false),
  /** For a CPF on record under another name. */
  samePerson: z.boolean().default(false),
  /** Goes ahead though some of the kit's documents will stop. */
  acceptStopped: z.boolean().default(false),
  /** By item id, for each paper whose type expires. */
  expiryDays: z.record(idField, dayField).default({}),
});
export type ApprovalInput = z.output<typeof approvalInput>;

export const admissionsQuery = pageQuery.extend({
  search: textField().optional(),
  state: z.enum(admissionStates).optional(),
  companyId: idField.optional(),
  /** Those that wait for a hire whose link has run out. */
  linkExpired: z.stringbool().optional(),
});

const answer = z.union([z.string(), z.number(), z.boolean()]).nullable();
export type Answers = Record<string, z.output<typeof answer>>;

const itemShape = z.object({
  id: z.uuid(),
  /** A step of the record has this, and a paper has `typeId`. */
  step: z.enum(steps).nullable(),
  typeId: z.uuid().nullable(),
  name: z.string(),
  required: z.boolean(),
  sensitive: z.boolean(),
  /** Once sent, it needs one of the approval's `expiryDays`. */
  expires: z.boolean(),
  state: z.enum(itemStates),
  returnReason: z.string().nullable(),
  /** The caller may not see its answers, or open its files. */
  withheld: z.boolean(),
  answers: z.record(z.string(), answer).nullable(),
  files: z.array(attachmentShape),
});
export type ItemView = z.output<typeof itemShape>;

export const admissionSummaryShape = z
  .object({
    id: z.uuid(),
    name: z.string(),
    cpf: z.string(),
    companyId: z.uuid(),
    companyName: z.string(),
    position: z.string(),
    admissionDate: z.string(),
    state: z.enum(admissionStates),
    /** Of the required items. */
    progress: z.object({ done: z.int(), total: z.int() }),
    linkExpiresAt: z.iso.datetime(),
    linkExpired: z.boolean(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'AdmissionSummary' });

const words = z.string().nullable();
const moment = z.iso.datetime().nullable();

export const admissionShape = admissionSummaryShape
  .extend({
    version: z.int(),
    email: words,
    cellPhone: words,
    branch: words,
    taker: words,
    allocation: words,
    cbo: words,
    workload: words,
    level: words,
    /** Null without `workers.view`. */
    salary: z.int().nullable(),
    registration: words,
    managerId: z.uuid().nullable(),
    managerName: words,
    legalRegime: words,
    hiringRegime: z.enum(hiringRegimes).nullable(),
    kitName: words,
    /** Null without `workers.view`, since a value typed for it may be an amount. */
    kit: kitOrderInput.extend({ askedValues: z.record(z.string(), z.string()) }).nullable(),
    invitedByName: z.string(),
    privacyAcceptedAt: moment,
    submittedAt: moment,
    closedAt: moment,
    closedByName: words,
    cancellationReason: words,
    /** When what the hire sent is due to be erased, legal holds aside. */
    eraseAt: moment,
    erasedAt: moment,
    workerId: z.uuid().nullable(),
    contractId: z.uuid().nullable(),
    kitIssueId: z.uuid().nullable(),
    /** The actor is the hire. */
    own: z.boolean(),
    items: z.array(
      itemShape.extend({ reviewedByName: words, can: z.object({ accept: z.boolean(), return: z.boolean() }) }),
    ),
    can: z.object({
      edit: z.boolean(),
      changePapers: z.boolean(),
      sendLink: z.boolean(),
      cancel: z.boolean(),
      approve: z.boolean(),
    }),
  })
  .meta({ id: 'Admission' });

/** Shown once. */
export const admissionLinkShape = z
  .object({
    admissionId: z.uuid(),
    link: z.string(),
    accessCode: z.string(),
    expiresAt: z.iso.datetime(),
    sentBy: z.array(z.enum(['email', 'sms'])),
  })
  .meta({ id: 'AdmissionLink' });
export type AdmissionLink = z.output<typeof admissionLinkShape>;

export const previewQuery = z.object({ updateRecord: z.stringbool().default(false) });

export const approvalPreviewShape = z
  .object({
    /** Why approving would be refused. */
    obstacle: words,
    /** Null for a CPF that is not on record, and for a person whom the caller may not change. */
    known: z
      .object({
        name: z.string(),
        nameDiffers: z.boolean(),
        hasOpenContract: z.boolean(),
        changes: z.array(z.object({ field: z.string(), before: answer, after: answer })),
        can: z.object({ updateRecord: z.boolean() }),
      })
      .nullable(),
    /** `offered`: the link will set a password. `existing`: they have a login. `none`: HR has to give them access. */
    login: z.enum(['offered', 'existing', 'none']).nullable(),
    papers: z.int(),
    kit: z
      .object({
        documents: z.int(),
        stopped: z.array(z.object({ title: z.string(), reason: z.string(), fields: z.array(z.string()) })),
      })
      .nullable(),
  })
  .meta({ id: 'AdmissionApprovalPreview' });
export type ApprovalPreview = z.output<typeof approvalPreviewShape>;

export const ownAdmissionShape = z
  .object({
    name: z.string(),
    cpf: z.string(),
    companyName: z.string(),
    position: z.string(),
    admissionDate: z.string(),
    state: z.enum(admissionStates),
    linkExpiresAt: z.iso.datetime(),
    privacyAccepted: z.boolean(),
    privacyContact: words,
    hasKit: z.boolean(),
    /** Once approved. `invitationCode` is for `POST /invitations/redemption`. */
    access: z.object({ hasLogin: z.boolean(), invitationCode: words }).nullable(),
    items: z.array(itemShape.extend({ can: z.object({ change: z.boolean() }) })),
    can: z.object({ submit: z.boolean() }),
  })
  .meta({ id: 'OwnAdmission' });
