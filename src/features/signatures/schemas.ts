import { z } from 'zod';
import { cpfField, emailField, idField, mobileField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { languages, text } from '../../rules/language.ts';
import { attachmentLimits, attachmentShape } from '../attachments/schemas.ts';

const accessCode = 'digital-signature';
const signingRoles = ['EMPREGADO', 'RH', 'GESTOR', 'FINANCEIRO', 'ASSINANTE'] as const;

export const signaturePermissions = {
  own: {
    id: 'signatures.own',
    name: text(
      'Ver os documentos de que é signatário',
      'See the documents that one is asked to sign',
      'Ver los documentos de los que es firmante',
    ),
    accessCode,
    heldBy: signingRoles,
    visitors: 'all',
  },
  sign: {
    id: 'signatures.sign',
    name: text('Assinar ou devolver documentos', 'Sign documents or send them back', 'Firmar o devolver documentos'),
    accessCode,
    heldBy: signingRoles,
  },
  follow: {
    id: 'signatures.follow',
    name: text(
      'Acompanhar assinaturas e suas evidências',
      'Follow signatures and their evidence',
      'Seguir las firmas y sus evidencias',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
    visitors: 'all',
  },
  manage: {
    id: 'signatures.manage',
    name: text(
      'Lembrar e substituir signatários, e cancelar assinaturas',
      'Remind and replace signers, and cancel signing',
      'Recordar y sustituir firmantes, y cancelar firmas',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
  },
  attest: {
    id: 'signatures.attest',
    name: text(
      'Anexar via assinada em papel e registrar recusa',
      'Attach a signed paper copy and record a refusal',
      'Adjuntar una copia firmada en papel y registrar un rechazo',
    ),
    accessCode,
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

export const signatureLimits = {
  /** With the worker. */
  signers: 4,
  /** Under one factor. */
  documentsAtOnce: 20,
  codeMinutes: 10,
  reminderDays: 3,
  reminders: 3,
};

/** `refused` ends like `approved`, sealed, but with the worker's witnessed refusal in place of their signature. */
export const signatureStates = ['pending', 'approved', 'review', 'refused', 'cancelled'] as const;
export type SignatureState = (typeof signatureStates)[number];

export const sealStates = ['sealing', 'failed', 'sealed'] as const;
export type SealState = (typeof sealStates)[number];

/** `waiting` for their turn, and `pending` once it has come. */
export const signerStates = ['waiting', 'pending', 'signed', 'sent-back', 'paper', 'refused', 'replaced'] as const;
export type SignerState = (typeof signerStates)[number];

export const otherCapacities = ['employer', 'manager', 'witness', 'guardian', 'party'] as const;
export const capacities = ['worker', ...otherCapacities] as const;
export type Capacity = (typeof capacities)[number];

export const signatureLevels = ['simple', 'advanced'] as const;
export type SignatureLevel = (typeof signatureLevels)[number];

/** `email` and `sms` are one-time codes. `access-code` is an outsider's, typed again. */
export const factorKinds = ['authenticator', 'email', 'sms', 'password', 'access-code'] as const;
export type FactorKind = (typeof factorKinds)[number];

const person = z.strictObject({ kind: z.literal('person'), personId: idField });
/** Whoever manages the worker when the document is sent. */
const manager = z.strictObject({ kind: z.literal('manager') });
/** With neither contact, whoever sends the document hands over the link and the code. */
const outsider = z.strictObject({
  kind: z.literal('outsider'),
  name: textField(120, 3),
  cpf: cpfField,
  email: emailField.nullable().default(null),
  phone: mobileField.nullable().default(null),
});
const inCapacity = { capacity: z.enum(otherCapacities) };

export const namedSignerField = z.discriminatedUnion('kind', [person, manager, outsider]);
export type NamedSigner = z.output<typeof namedSignerField>;

export const signersField = z.strictObject({
  /** Those who sign besides the worker. */
  others: z
    .array(
      z.discriminatedUnion('kind', [
        person.extend(inCapacity),
        manager.extend(inCapacity),
        outsider.extend(inCapacity),
      ]),
    )
    .min(1)
    .max(signatureLimits.signers - 1),
  /** One after the other. Otherwise all are called together. */
  ordered: z.boolean().default(false),
  /** How many of the others come before the worker. */
  workerPosition: z
    .int()
    .min(0)
    .max(signatureLimits.signers - 1)
    .default(0),
});
export type Signers = z.output<typeof signersField>;
export type SignersInputValue = z.input<typeof signersField>;

const instant = z.iso.datetime();

/** What anyone who sees the document may know of a signer. */
const signerShape = z.object({
  name: z.string(),
  capacity: z.enum(capacities),
  state: z.enum(signerStates),
  actedAt: instant.nullable(),
  level: z.enum(signatureLevels).nullable(),
});

export const signatureSummaryShape = z
  .object({
    id: z.uuid(),
    state: z.enum(signatureStates),
    /** Null until the last signer has signed. */
    seal: z.enum(sealStates).nullable(),
    signed: z.int(),
    signers: z.int(),
    /** The names of those whose turn it is. */
    waitingFor: z.array(z.string()),
  })
  .meta({ id: 'SignatureSummary' });
export type SignatureSummary = z.output<typeof signatureSummaryShape>;

const headShape = signatureSummaryShape.extend({
  title: z.string(),
  pages: z.int(),
  workerName: z.string(),
  companyName: z.string(),
  requestedByName: z.string().nullable(),
  createdAt: instant,
});

const particulars = {
  sha256: z.string(),
  ordered: z.boolean(),
  /** The original has a signature of its own, so the sealed file is a separate evidence PDF. */
  alreadySigned: z.boolean(),
  /** Why it was sent back or cancelled. */
  reason: z.string().nullable(),
  verificationCode: z.string().nullable(),
};

export const signingsQuery = pageQuery.extend({
  id: idField.optional(),
  /** `true`: those that wait for the caller. `false`: the rest. */
  pending: z.stringbool().optional(),
  search: textField(100, 0).optional(),
});

export type SigningsQuery = z.output<typeof signingsQuery>;

/** A request as one of its signers sees it. Its id is the request's. */
export const signingItemShape = headShape.extend({
  /** It waits for the caller. */
  pending: z.boolean(),
  own: signerShape.extend({ openedAt: instant.nullable(), readAt: instant.nullable() }),
});
export type SigningItem = z.output<typeof signingItemShape>;

export const signingShape = signingItemShape
  .extend({
    ...particulars,
    parties: z.array(signerShape),
    consent: z.object({ version: z.string(), language: z.enum(languages), text: z.string() }),
    /** The ways in which the caller may prove who they are. `to` is masked. */
    factors: z.array(
      z.object({ kind: z.enum(factorKinds), level: z.enum(signatureLevels), to: z.string().nullable() }),
    ),
    /** Others that wait for the caller, those sent with this one first. */
    queue: z.array(z.object({ id: z.uuid(), title: z.string(), workerName: z.string(), read: z.boolean() })),
    can: z.object({ read: z.boolean(), sign: z.boolean(), sendBack: z.boolean(), download: z.boolean() }),
  })
  .meta({ id: 'Signing' });
export type Signing = z.output<typeof signingShape>;

/** Further documents under the same factor, each read to the end. */
const alsoIds = z
  .array(idField)
  .max(signatureLimits.documentsAtOnce - 1)
  .default([]);

export const signingCodeInput = z.strictObject({ factor: z.enum(['email', 'sms']), alsoIds });
export type SigningCodeInput = z.output<typeof signingCodeInput>;

export const signatureInput = z.strictObject({
  /** Names the text that the signer saw and accepted. */
  consent: z.strictObject({ version: z.string().max(20), language: z.enum(languages) }),
  factor: z.enum(factorKinds),
  /** The code or the password. */
  secret: z.string().min(1).max(128),
  alsoIds,
});
export type SignatureInput = z.output<typeof signatureInput>;

export const signedShape = z.object({ signed: z.int(), level: z.enum(signatureLevels), nextId: z.uuid().nullable() });

const reason = textField(1000, 10);
export const reasonInput = z.strictObject({ reason });

export const signatureRequestsQuery = pageQuery.extend({
  id: idField.optional(),
  state: z.enum(signatureStates).optional(),
  /** Sent back, or with a seal that failed. */
  stuck: z.stringbool().optional(),
  workerId: idField.optional(),
  search: textField(100, 0).optional(),
});

export const signatureRequestItemShape = headShape.extend({
  subject: z.object({ kind: z.string(), id: z.uuid() }),
  workerId: z.uuid(),
});

export const signatureRequestShape = signatureRequestItemShape
  .extend({
    ...particulars,
    parties: z.array(
      signerShape.extend({
        id: z.uuid(),
        outsider: z.boolean(),
        /** A person of the customer who can no longer sign in. */
        left: z.boolean(),
        factor: z.enum(factorKinds).nullable(),
        openedAt: instant.nullable(),
        readAt: instant.nullable(),
        remindedAt: instant.nullable(),
        can: z.object({ replace: z.boolean(), invite: z.boolean() }),
      }),
    ),
    paperCopy: z.array(attachmentShape),
    can: z.object({
      remind: z.boolean(),
      cancel: z.boolean(),
      attest: z.boolean(),
      retrySeal: z.boolean(),
      download: z.boolean(),
    }),
  })
  .meta({ id: 'SignatureRequest' });
export type SignatureRequestView = z.output<typeof signatureRequestShape>;

export const replacementInput = z.strictObject({ signerId: idField, signer: namedSignerField, reason });
export type ReplacementInput = z.output<typeof replacementInput>;

export const paperCopyInput = z.strictObject({
  attachmentIds: z.array(idField).min(1).max(attachmentLimits.files),
  note: textField(1000).nullable().default(null),
});
export type PaperCopyInput = z.output<typeof paperCopyInput>;

const witness = z.strictObject({ name: textField(120, 3), cpf: cpfField });
export const refusalInput = z.strictObject({
  witnesses: z.array(witness).length(2),
  /** When, where and how it happened. */
  reason,
  /** The paper that the witnesses signed, if there is one. */
  attachmentIds: z.array(idField).max(attachmentLimits.files).default([]),
});
export type RefusalInput = z.output<typeof refusalInput>;

export const signerChoicesQuery = pageQuery.extend({ search: textField(100, 0).optional(), id: idField.optional() });
