/** Where signing and following open in the portal. An id is a request's. */
export const signatureLinks = {
  list(area: string): string {
    if (area === 'signature') return '/signature/documentlist';
    return area === 'trabalhador' ? '/trabalhador/assinante-requerido' : `/${area}/assinaturas`;
  },
  one: (area: string, id: string): string =>
    area === 'signature' ? `/signature/fileview?id=${id}` : `${signatureLinks.list(area)}/${id}`,
  invitations: (area: string): string => `/${area}/assinaturas/convite`,
  invitation: (area: string, signerId: string): string => `${signatureLinks.invitations(area)}/${signerId}`,
};
