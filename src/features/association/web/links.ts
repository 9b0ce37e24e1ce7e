export const associationLinks = {
  ownMembership: '/trabalhador/assemat/documento',
  ownCard: '/trabalhador/assemat/carteira',
  members: '/assemat/socios',
  partners: '/assemat/empresas',
  settings: '/assemat/configuracoes',
};
