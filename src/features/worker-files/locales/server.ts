import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  FOLDER_EMPTY: {
    status: 422,
    detail: text(
      'Não há o que baixar nesta pasta. Documentos sensíveis só entram quando são pedidos.',
      'There is nothing to download in this folder. Sensitive documents go in only when they are asked for.',
      'No hay nada que descargar en esta carpeta. Los documentos sensibles solo entran cuando se piden.',
    ),
  },
  FOLDER_TOO_LARGE: {
    status: 422,
    detail: text(
      'Esta pasta tem {total} documentos, e um arquivo leva até {most}. Baixe um ano ou um mês de cada vez.',
      'This folder has {total} documents, and a file takes up to {most}. Download a year or a month at a time.',
      'Esta carpeta tiene {total} documentos y un archivo admite hasta {most}. Descargue un año o un mes cada vez.',
    ),
  },
});

export const acts = {
  'worker-file.viewed': text('Abriu um prontuário', "Opened a worker's file", 'Abrió un legajo'),
  'folder-download.requested': text(
    'Pediu uma pasta de documentos em ZIP',
    'Asked for a folder of documents as a ZIP',
    'Pidió una carpeta de documentos en ZIP',
  ),
  'folder-download.downloaded': text(
    'Baixou uma pasta de documentos',
    'Downloaded a folder of documents',
    'Descargó una carpeta de documentos',
  ),
};

export const auditWords = {
  file: text('Prontuário', "Worker's file", 'Legajo'),
  openedYours: text('Abriu o seu prontuário', 'Opened your file', 'Abrió su legajo'),
  folders: text('Pastas de documentos', 'Document folders', 'Carpetas de documentos'),
  folder: text('Pasta', 'Folder', 'Carpeta'),
  documents: text('Documentos', 'Documents', 'Documentos'),
  withSensitive: text('Com os sensíveis', 'With sensitive ones', 'Con los sensibles'),
  search: text('Busca', 'Search', 'Búsqueda'),
};

export const indexWords = {
  name: text('indice.csv', 'index.csv', 'indice.csv'),
  sealed: text('selado', 'sealed', 'sellado'),
  columns: [
    text('Arquivo', 'File', 'Archivo'),
    text('Trabalhador', 'Worker', 'Trabajador'),
    text('CPF', 'CPF', 'CPF'),
    text('Empresa', 'Company', 'Empresa'),
    text('Documento', 'Document', 'Documento'),
    text('Tipo', 'Type', 'Tipo'),
    text('Emitido em', 'Issued on', 'Emitido el'),
    text('Identificador', 'Id', 'Identificador'),
    text('SHA-256', 'SHA-256', 'SHA-256'),
  ],
};

export const storeKinds = {
  sent: text('Documentos enviados', 'Documents sent', 'Documentos enviados'),
  template: text('Gerados de modelos', 'Made from templates', 'Generados con plantillas'),
  'handed-in': text('Entregues por trabalhadores', 'Handed in by workers', 'Entregados por trabajadores'),
  sealed: text('Assinados e selados', 'Signed and sealed', 'Firmados y sellados'),
};
