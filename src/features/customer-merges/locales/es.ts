import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  open: 'Unificar',
  title: 'Unificar {{name}} con otro cliente',
  description: 'Todo lo de este cliente pasa al otro, y este deja de existir. Nada cambia hasta que usted confirme.',
  target: 'Cliente que permanece',
  moves: 'Qué se transfiere',
  companies: 'Empresas',
  people: 'Personas',
  contracts: 'Contratos de trabajo',
  deliveries: 'Recibos y otras entregas',
  files: 'Archivos',
  records: 'Registros en total',
  stops: 'Qué impide la unificación',
  settled: 'Qué resuelve la unificación',
  more: 'y {{number}} más',
  again: 'Verificar de nuevo',
  final: 'No se puede deshacer',
  pause:
    'Todo el portal espera mientras se transfieren los datos. Haga una copia de seguridad y elija un horario tranquilo.',
  reason: 'Motivo',
  reasonHint: 'Queda en el registro de auditoría, también en el del cliente.',
  confirmation: 'Nombre del cliente que deja de existir',
  confirmationHint: 'Escriba "{{name}}".',
  submit: 'Unificar clientes',
  done: 'Clientes unificados.',
} satisfies Translation<typeof portuguese>;
