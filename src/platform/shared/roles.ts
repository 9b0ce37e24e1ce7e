export const roles = [
  'RH',
  'EMPREGADO',
  'GESTOR',
  'FINANCEIRO',
  'ADMIN',
  'ASSEMAT',
  'ASSINANTE',
  'SUPORTE',
  'REVENDEDOR',
] as const;
export type Role = (typeof roles)[number];

/** Each role's area: the first segment of its URLs, and its value in the `X-Profile` header. */
export const areaOfRole = {
  RH: 'rh',
  EMPREGADO: 'trabalhador',
  GESTOR: 'gestor',
  FINANCEIRO: 'financeiro',
  ADMIN: 'admin',
  ASSEMAT: 'assemat',
  ASSINANTE: 'signature',
  SUPORTE: 'suporte',
  REVENDEDOR: 'revendedor',
} as const satisfies Record<Role, string>;
export type Area = (typeof areaOfRole)[Role];

export function roleOfArea(area: string): Role | undefined {
  return roles.find((role) => areaOfRole[role] === area.toLowerCase());
}
