import { z } from 'zod';
import { dayField, idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { attachmentShape } from '../attachments/schemas.ts';
import { signersField } from '../signatures/schemas.ts';

const accessCode = 'sent-documents';

export const documentPermissions = {
  view: {
    id: 'worker-documents.view',
    name: text('Abrir documentos de trabalhadores', "Open workers' documents", 'Abrir documentos de trabajadores'),
    accessCode,
    heldBy: ['RH', 'GESTOR', 'EMPREGADO'],
    visitors: 'all',
  },
  follow: {
    id: 'worker-documents.follow',
    name: text(
      'Listar documentos e acompanhar envios e vencimentos',
      'List documents, and follow sendings and expiry dates',
      'Listar documentos y seguir envíos y vencimientos',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
    visitors: 'all',
  },
  send: {
    id: 'worker-documents.send',
    name: text(
      'Enviar e substituir documentos, e lembrar os pendentes',
      'Send and supersede documents, and remind those pending',
      'Enviar y sustituir documentos, y recordar a los pendientes',
    ),
    accessCode,
    heldBy: ['RH', 'GESTOR'],
  },
  answer: {
    id: 'worker-documents.answer',
    name: text(
      'Responder a dúvidas sobre documentos',
      'Answer questions about documents',
      'Responder dudas sobre documentos',
    ),
    accessCode,
    heldBy: ['RH'],
    grantableTo: ['GESTOR'],
  },
  edit: {
    id: 'worker-documents.edit',
    name: text(
      'Ocultar e exibir documentos, e alterar vencimentos',
      'Hide and show documents, and change expiry dates',
      'Ocultar y mostrar documentos, y cambiar vencimientos',
    ),
    accessCode,
    heldBy: ['RH'],
    grantableTo: ['GESTOR'],
  },
  sensitive: {
    id: 'worker-documents.sensitive',
    name: text(
      'Ver e enviar documentos sensíveis, como os de saúde',
      'See and send sensitive documents, such as health papers',
      'Ver y enviar documentos sensibles, como los de salud',
    ),
    accessCode,
    heldBy: ['RH'],
  },
  delete: {
    id: 'worker-documents.delete',
    name: text(
      'Excluir documentos de trabalhadores',
      "Delete workers' documents",
      'Eliminar documentos de trabajadores',
    ),
    accessCode,
    heldBy: ['RH'],
  },
  types: {
    id: 'document-types.manage',
    name: text('Configurar os tipos de documento', 'Set up document types', 'Configurar los tipos de documento'),
    accessCode,
    heldBy: ['RH'],
  },
  own: {
    id: 'worker-documents.own',
    name: text('Listar os próprios documentos', "List one's own documents", 'Listar los documentos propios'),
    accessCode,
    heldBy: ['EMPREGADO'],
    visitors: 'all',
  },
  acknowledge: {
    id: 'worker-documents.acknowledge',
    name: text(
      'Dar ciência de documentos, ou questioná-los',
      'Acknowledge documents, or question them',
      'Confirmar documentos o cuestionarlos',
    ),
    accessCode,
    heldBy: ['EMPREGADO'],
  },
} satisfies Record<string, Permission>;

export const documentCategories = ['admission', 'rescission', 'other'] as const;
export type DocumentCategory = (typeof documentCategories)[number];

export const documentOrigins = ['sent', 'template', 'handed-in'] as const;
export type DocumentOrigin = (typeof documentOrigins)[number];

/** What is asked of the worker. */
export const documentModes = ['read', 'acknowledge', 'sign', 'filed'] as const;
export type DocumentMode = (typeof documentModes)[number];

/** `approved` is read, acknowledged, signed or filed, as the mode has it. `refused` is a witnessed refusal to sign. */
export const documentStates = ['pending', 'review', 'answered', 'approved', 'refused', 'cancelled'] as const;
export type DocumentState = (typeof documentStates)[number];

/** The types that every customer starts with. Their keys never change; their names and settings may. */
export const documentTypeKeys = [
  'identity',
  'cpf',
  'work-card',
  'proof-of-address',
  'photo',
  'voter-card',
  'military-certificate',
  'civil-certificate',
  'education',
  'dependents',
  'bank-details',
  'driving-licence',
  'training',
  'occupational-exam',
  'medical-certificate',
  'employment-contract',
  'contract-amendment',
  'agreement',
  'internal-rules',
  'protective-equipment',
  'disciplinary',
  'termination',
  'other',
] as const;
export type DocumentTypeKey = (typeof documentTypeKeys)[number];

export const documentTypeInput = z.object({
  name: textField(80),
  sensitive: z.boolean().default(false),
  /** Its documents show private parts of the worker's record, so staff need `workers.view` for them. */
  partOfRecord: z.boolean().default(false),
  expires: z.boolean().default(false),
  /** How many days before it expires the worker and HR are told. */
  warningDays: z.int().min(0).max(365).default(30),
  visibleByDefault: z.boolean().default(true),
  workerMaySend: z.boolean().default(false),
  /** Its documents go into a taker's monthly pack, unless it is sensitive. */
  sharedWithTakers: z.boolean().default(false),
  /** A deleted one is kept at least this many years after its contract ends, whatever the retention period. */
  retentionYears: z.int().min(1).max(100).nullable().default(null),
  /** A disabled type is no longer offered; its documents stay. */
  enabled: z.boolean().default(true),
});
export type DocumentTypeInput = z.output<typeof documentTypeInput>;

export const documentTypeShape = z
  .object({
    id: z.uuid(),
    key: z.enum(documentTypeKeys).nullable(),
    name: z.string(),
    sensitive: z.boolean(),
    expires: z.boolean(),
    warningDays: z.int(),
    visibleByDefault: z.boolean(),
    workerMaySend: z.boolean(),
    partOfRecord: z.boolean(),
    sharedWithTakers: z.boolean(),
    retentionYears: z.int().nullable(),
    enabled: z.boolean(),
    /** `use`: the caller may send documents of this type. */
    can: z.object({ use: z.boolean(), edit: z.boolean() }),
  })
  .meta({ id: 'DocumentType' });
export type DocumentTypeView = z.output<typeof documentTypeShape>;

export const recipientKinds = ['contracts', 'companies', 'takers', 'allocations'] as const;
export type RecipientKind = (typeof recipientKinds)[number];
export const mostRecipients = 10_000;

/** Chosen contracts, ended ones too; or those that have not ended at some companies, takers or allocations. */
export const recipientsField = z.object({
  kind: z.enum(recipientKinds),
  ids: z.array(idField).min(1).max(mostRecipients),
});
export type Recipients = z.output<typeof recipientsField>;

export const recipientOptionsQuery = z.object({
  kind: z.enum(recipientKinds),
  search: textField().optional(),
  /** For `contracts`: only this worker's. */
  workerId: idField.optional(),
});
export const recipientOptionShape = z.object({ id: z.uuid(), name: z.string(), detail: z.string() });
export type RecipientOption = z.output<typeof recipientOptionShape>;

export const recipientsQuery = z.object({
  kind: z.enum(recipientKinds),
  ids: z
    .string()
    .describe('Separated by commas')
    .transform((list) => list.split(','))
    .pipe(recipientsField.shape.ids),
});

/** `renewed`: another document of its type has taken its place, or its contract has ended. */
export const expiryStandings = ['valid', 'expiring', 'expired', 'renewed'] as const;
export type ExpiryStanding = (typeof expiryStandings)[number];

const flag = z.enum(['true', 'false']).transform((value) => value === 'true');

export const documentFilters = z.object({
  /** Words of the title; or the worker's name, registration or CPF. */
  search: textField().optional(),
  state: z.enum(documentStates).optional(),
  mode: z.enum(documentModes).optional(),
  category: z.enum(documentCategories).optional(),
  origin: z.enum(documentOrigins).optional(),
  typeId: idField.optional(),
  companyId: idField.optional(),
  takerId: idField.optional(),
  allocationId: idField.optional(),
  workerId: idField.optional(),
  contractId: idField.optional(),
  sendingId: idField.optional(),
  visible: flag.optional(),
  /** It waits for the worker to read or acknowledge it. */
  waiting: flag.optional(),
  /** Sorts by expiry date. `due` is expiring or expired; `tracked` adds those still valid. */
  expiry: z.enum(['tracked', 'due', 'valid', 'expiring', 'expired']).optional(),
});
export type DocumentFilters = z.output<typeof documentFilters>;
export const documentsQuery = pageQuery.extend(documentFilters.shape);

const instantShape = z.iso.datetime();

export const documentShape = z
  .object({
    id: z.uuid(),
    title: z.string(),
    type: z.object({ id: z.uuid(), name: z.string(), sensitive: z.boolean() }),
    category: z.enum(documentCategories),
    origin: z.enum(documentOrigins),
    mode: z.enum(documentModes),
    state: z.enum(documentStates),
    visible: z.boolean(),
    contractId: z.uuid(),
    workerId: z.uuid(),
    workerName: z.string(),
    registration: z.string().nullable(),
    companyId: z.uuid(),
    companyName: z.string(),
    /** As they were issued. A signed document's sealed PDF is at `/worker-documents/{id}/pdf`. */
    files: z.array(attachmentShape),
    sha256: z.string(),
    issuedAt: instantShape,
    issuedBy: z.string().nullable(),
    readAt: instantShape.nullable(),
    approvedAt: instantShape.nullable(),
    expiresOn: z.string().nullable(),
    expiry: z.enum(expiryStandings).nullable(),
    sendingId: z.uuid().nullable(),
    signatureRequestId: z.uuid().nullable(),
    supersededById: z.uuid().nullable(),
    can: z.object({
      read: z.boolean(),
      acknowledge: z.boolean(),
      question: z.boolean(),
      answer: z.boolean(),
      hide: z.boolean(),
      show: z.boolean(),
      changeExpiry: z.boolean(),
      supersede: z.boolean(),
      delete: z.boolean(),
    }),
  })
  .meta({ id: 'WorkerDocument' });
export type DocumentView = z.output<typeof documentShape>;

export const documentDetailShape = documentShape
  .extend({
    /** What its sender wrote to go with it. */
    message: z.string().nullable(),
    showsPay: z.boolean(),
    /** The worker's questions and their answers, oldest first. */
    messages: z.array(z.object({ fromWorker: z.boolean(), author: z.string(), text: z.string(), at: instantShape })),
    /** Its signatures are complete and its PDF is sealed. */
    sealed: z.boolean(),
    /** For its worker: they are to sign now, or have had their turn. Null before their turn, and for anyone else. */
    ownSigningState: z.enum(['to-sign', 'over']).nullable(),
    supersedesId: z.uuid().nullable(),
    supersessionReason: z.string().nullable(),
  })
  .meta({ id: 'WorkerDocumentDetail' });
export type DocumentDetail = z.output<typeof documentDetailShape>;

export const documentFileParams = z.object({ id: idField, fileId: idField });

export const mostAtOnce = 200;
export const visibilityInput = z.object({ ids: z.array(idField).min(1).max(mostAtOnce), visible: z.boolean() });
export const expiryInput = z.object({ expiresOn: dayField.nullable() });
export const messageInput = z.object({ message: textField(2000) });

export const acknowledgementInput = z.object({
  /** Of the document that the worker was shown. */
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  readToEnd: z.boolean(),
});

/** The words beside the box that the worker ticks. They are copied into the evidence. */
export const acknowledgementWords = text(
  'Li este documento até o fim e estou ciente do seu conteúdo.',
  'I have read this document to the end and acknowledge its content.',
  'Leí este documento hasta el final y conozco su contenido.',
);

const paperInput = z.object({
  title: textField(160),
  typeId: idField,
  /** One to five; for signing, one PDF. */
  attachmentIds: z.array(idField).min(1).max(100),
  mode: z.enum(documentModes),
  /** For signing, and for nothing else. */
  signers: signersField.nullable().default(null),
  message: textField(2000).nullable().default(null),
  category: z.enum(documentCategories).default('other'),
  /** For a type that expires, and for no other. */
  expiresOn: dayField.nullable().default(null),
  /** By default, as its type says. */
  visible: z.boolean().optional(),
  showsPay: z.boolean().default(false),
});
export type PaperInput = z.output<typeof paperInput>;

export const sendingInput = paperInput.extend({ recipients: recipientsField });
export type SendingInput = z.output<typeof sendingInput>;

export const supersessionInput = paperInput.extend({ reason: textField(500, 10) });
export type SupersessionInput = z.output<typeof supersessionInput>;

export const sentShape = z.object({
  /** The sending's. */
  id: z.uuid(),
  documents: z.int(),
  /** Where there is only one. */
  documentId: z.uuid().nullable(),
});
export type Sent = z.output<typeof sentShape>;

export const sendingsQuery = pageQuery.extend({ search: textField().optional() });

export const sendingShape = z
  .object({
    id: z.uuid(),
    title: z.string(),
    message: z.string().nullable(),
    sentAt: instantShape,
    sentBy: z.string(),
    remindedAt: instantShape.nullable(),
    /** Of its documents that the caller reaches. */
    counts: z.object({
      total: z.int(),
      pending: z.int(),
      review: z.int(),
      answered: z.int(),
      approved: z.int(),
      refused: z.int(),
      cancelled: z.int(),
      hidden: z.int(),
      /** Visible, and not for signing. */
      hideable: z.int(),
    }),
    can: z.object({ remind: z.boolean(), hide: z.boolean(), show: z.boolean() }),
  })
  .meta({ id: 'DocumentSending' });
export type SendingView = z.output<typeof sendingShape>;
