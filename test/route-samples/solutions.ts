export const customerWide = ['/solution-requests/'];

export async function furnish({ hr }, portal) {
  const { admin } = await portal.theOperator();
  const words = { title: 'Exames', partnerName: 'Clínica', summary: 'Resumo', description: 'Texto' };
  await admin.ok('PUT', '/solution-offers/sst', { ...words, published: true });
  const { id } = await hr.ok('POST', '/solution-requests', { solution: 'sst', contact: 'rh@example.com' });
  return { ids: { '/solution-requests/': id } };
}
