/** Where a hand-in opens in the portal. */
export const handInLinks = {
  list: (area: string): string => `/${area}/documentos/recebidos`,
  staff: (area: string, id: string): string => `/${area}/documentos/recebidos/${id}`,
  owed: '/trabalhador/mymodel/pendingDocument',
  sent: '/trabalhador/documentos/enviado',
  own: (id: string): string => `/trabalhador/documentos/enviado/${id}`,
};
