import type { Area } from '../../../platform/shared/roles.ts';
import { admin } from './admin.ts';
import { administrador } from './administrador.ts';
import { assemat } from './assemat.ts';
import { financeiro } from './financeiro.ts';
import { gestor } from './gestor.ts';
import { revendedor } from './revendedor.ts';
import { rh } from './rh.ts';
import type { AreaTable } from './route-table.ts';
import { signature } from './signature.ts';
import { suporte } from './suporte.ts';
import { trabalhador } from './trabalhador.ts';

export const tableOfArea: Record<Area, AreaTable> = {
  rh,
  trabalhador,
  gestor,
  financeiro,
  admin,
  assemat,
  signature,
  suporte,
  revendedor,
};

export const areaTables: AreaTable[] = [...Object.values(tableOfArea), administrador];
