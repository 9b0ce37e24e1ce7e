import type { Folder } from './schemas.ts';

export const workerFilesPath = '/rh/employeeDocs';

/** Under `/rh`. The addresses are fixed, misspelling and all. */
export const folderPaths: Record<Folder, string> = {
  all: 'pasta-de-documentos',
  admission: 'adimissao-pasta',
  rescission: 'rescisao-pasta',
  other: 'outros-documentos-pasta',
  sent: 'documentos-enviados-pasta',
  templates: 'meu-modelo-pasta',
};

export const folderDownloadsPath = `/rh/${folderPaths.all}/arquivos`;
