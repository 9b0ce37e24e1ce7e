import { type Text, text } from '../../../rules/language.ts';
import type { AbsenceType, HiringRegime, Race, Sex, TerminationReason } from '../../../rules/worker.ts';
import type { LoginState } from '../../identity/schemas.ts';

export const sexNames: Record<Sex, Text> = {
  female: text('Feminino', 'Female', 'Femenino'),
  male: text('Masculino', 'Male', 'Masculino'),
};

export const raceNames: Record<Race, Text> = {
  white: text('Branca', 'White', 'Blanca'),
  black: text('Preta', 'Black', 'Negra'),
  brown: text('Parda', 'Brown', 'Parda'),
  yellow: text('Amarela', 'Yellow', 'Amarilla'),
  indigenous: text('Indígena', 'Indigenous', 'Indígena'),
  'not-informed': text('Não informada', 'Not informed', 'No informada'),
};

export const regimeNames: Record<HiringRegime, Text> = {
  employee: text('Empregado', 'Employee', 'Empleado'),
  intern: text('Estagiário', 'Intern', 'Pasante'),
  apprentice: text('Aprendiz', 'Apprentice', 'Aprendiz'),
  'legal-person': text('Pessoa jurídica', 'Legal person', 'Persona jurídica'),
  'self-employed': text('Autônomo', 'Self-employed', 'Autónomo'),
  partner: text('Sócio', 'Partner', 'Socio'),
  director: text('Diretor', 'Director', 'Director'),
};

export const terminationNames: Record<TerminationReason, Text> = {
  dismissal: text('Dispensa sem justa causa', 'Dismissal without cause', 'Despido sin justa causa'),
  'dismissal-for-cause': text('Dispensa por justa causa', 'Dismissal for cause', 'Despido con justa causa'),
  resignation: text('Pedido de demissão', 'Resignation', 'Renuncia'),
  'mutual-agreement': text('Acordo entre as partes', 'Mutual agreement', 'Acuerdo entre las partes'),
  'end-of-term': text('Término do contrato', 'End of term', 'Fin del contrato'),
  retirement: text('Aposentadoria', 'Retirement', 'Jubilación'),
  death: text('Falecimento', 'Death', 'Fallecimiento'),
  'company-transfer': text(
    'Transferência para outra empresa',
    'Transfer to another company',
    'Traslado a otra empresa',
  ),
  other: text('Outro', 'Other', 'Otro'),
};

export const leaveNames: Record<AbsenceType, Text> = {
  'illness-aid': text('Auxílio-doença', 'Illness aid', 'Subsidio por enfermedad'),
  maternity: text('Licença-maternidade', 'Maternity', 'Maternidad'),
  invalidity: text('Invalidez', 'Invalidity', 'Invalidez'),
  other: text('Outro', 'Other', 'Otro'),
  vacation: text('Férias', 'Vacation', 'Vacaciones'),
};

export const loginNames: Record<LoginState, Text> = {
  none: text('Sem acesso', 'No access', 'Sin acceso'),
  invited: text('Convidado', 'Invited', 'Invitado'),
  active: text('Com acesso', 'Has access', 'Con acceso'),
  blocked: text('Bloqueado', 'Disabled', 'Bloqueado'),
};
