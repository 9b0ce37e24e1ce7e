export async function furnish({ hr }, portal) {
  await portal.theOperator();
  const message = 'Para o teste de rotas';
  const { id } = await hr.ok('POST', '/support-requests', { subject: 'Um chamado', message });
  return {
    ids: { '/support-requests/': id },
    bodies: { 'POST /support-requests/:id/messages': { message }, 'POST /support-requests/:id/access': { hours: 1 } },
  };
}
