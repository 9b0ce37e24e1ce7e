export const ownDocumentsPath = '/trabalhador/documentos/recebido';
/** Where a worker reads a document, and so the link of its notifications. */
export const ownDocumentPath = (id: string): string => `${ownDocumentsPath}/${id}`;

export const documentsPath = (area: string): string => `/${area}/documentos`;
export const documentPath = (area: string, id: string): string => `${documentsPath(area)}/${id}`;
export const sendingPath = (area: string, id: string): string => `${documentsPath(area)}/envios/${id}`;
export const expiriesPath = (area: string): string => `${documentsPath(area)}/vencimentos`;
