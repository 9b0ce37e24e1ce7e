import { and, eq, isNull, sql } from 'drizzle-orm';
import { equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Text, text } from '../../../rules/language.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import {
  joinWorker,
  placeColumns,
  placeValues,
  workerColumns,
  workerKeys,
  workerValues,
} from '../../workers/server/index.ts';
import { stateNames } from '../locales/server.ts';
import { type DocumentMode, documentPermissions } from '../schemas.ts';
import { documentsInScope } from './scope.ts';
import { documentTypes, workerDocuments } from './tables.ts';

const modeNames: Record<DocumentMode, Text> = {
  read: text('Leitura', 'Reading', 'Lectura'),
  acknowledge: text('Ciência', 'Acknowledgement', 'Acuse de recibo'),
  sign: text('Assinatura', 'Signature', 'Firma'),
  filed: text('Só arquivar', 'Filed only', 'Solo archivar'),
};

export const documentsDataset = offerDataset({
  id: 'worker-documents',
  title: text('Documentos dos trabalhadores', "Workers' documents", 'Documentos de los trabajadores'),
  description: text(
    'Um documento que não foi substituído.',
    'A document that has not been superseded.',
    'Un documento que no fue reemplazado.',
  ),
  roles: ['RH', 'GESTOR'],
  permissions: [documentPermissions.follow],
  byCompany: true,
  columns: {
    ...workerColumns,
    ...placeColumns,
    document: { header: text('Documento', 'Document', 'Documento'), type: 'text' },
    type: { header: text('Tipo', 'Type', 'Tipo'), type: 'text' },
    mode: { header: text('Pede', 'Asks for', 'Pide'), type: 'code', words: modeNames },
    state: { header: commonHeaders.state, type: 'code', words: stateNames },
    sentAt: { header: text('Enviado em', 'Sent', 'Enviado el'), type: 'instant' },
    readAt: { header: text('Lido em', 'Read', 'Leído el'), type: 'instant' },
    approvedAt: { header: text('Aprovado em', 'Approved', 'Aprobado el'), type: 'instant' },
    expiresOn: { header: text('Válido até', 'Valid until', 'Válido hasta'), type: 'day' },
  },
  select: (context, { companyId }) => ({
    values: {
      ...workerValues,
      ...placeValues(context, workerDocuments),
      document: workerDocuments.title,
      type: sql`(select ${documentTypes.name} from ${documentTypes}
        where ${ofCustomer(context, documentTypes, eq(documentTypes.id, workerDocuments.typeId))})`,
      mode: workerDocuments.mode,
      state: workerDocuments.state,
      sentAt: workerDocuments.issuedAt,
      readAt: workerDocuments.readAt,
      approvedAt: workerDocuments.approvedAt,
      expiresOn: workerDocuments.expiresOn,
    },
    keys: workerKeys,
    from: sql`${workerDocuments} ${joinWorker(context, workerDocuments)} where ${and(
      documentsInScope(context),
      isNull(workerDocuments.supersededById),
      equalsIfGiven(workerDocuments.companyId, companyId),
    )}`,
  }),
  reports: [
    {
      id: 'unacknowledged-documents',
      title: text(
        'Documentos sem leitura ou ciência',
        'Documents not read or acknowledged',
        'Documentos sin lectura o acuse',
      ),
      description: text(
        'O que foi enviado para leitura ou ciência e ainda espera, do mais antigo ao mais recente.',
        'What was sent to be read or acknowledged and still waits, oldest first.',
        'Lo que se envió para lectura o acuse y aún espera, de lo más antiguo a lo más reciente.',
      ),
      columns: ['sentAt', 'company', 'worker', 'document', 'mode', 'state', 'readAt'],
      filters: [
        { column: 'mode', operator: 'is', values: ['read', 'acknowledge'] },
        { column: 'state', operator: 'is', values: ['pending', 'review', 'answered'] },
      ],
    },
  ],
});
