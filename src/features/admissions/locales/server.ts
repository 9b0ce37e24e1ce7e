import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { Letter, Notice } from '../../notifications/server/index.ts';
import type { AdmissionState } from '../schemas.ts';
import type { Step } from '../steps.ts';

export const refuse = refusalsFrom({
  ADMISSION_EXISTS: {
    status: 409,
    field: 'cpf',
    detail: text(
      'Este CPF já tem uma admissão em andamento nesta empresa. Reenvie o link dela ou cancele-a.',
      'This CPF already has an admission under way at this company. Send its link again, or cancel it.',
      'Este CPF ya tiene una admisión en curso en esta empresa. Reenvíe su enlace o cancélela.',
    ),
  },
  ADMISSION_STATE: {
    status: 409,
    detail: text(
      'Isto não pode ser feito agora: a admissão está {state}.',
      'This cannot be done now: the admission is {state}.',
      'Esto no se puede hacer ahora: la admisión está {state}.',
    ),
  },
  ADMISSION_CHANGED: {
    status: 409,
    detail: text(
      'A admissão mudou desde que você a abriu. Confira-a de novo.',
      'The admission has changed since you opened it. Look at it again.',
      'La admisión cambió desde que usted la abrió. Revísela de nuevo.',
    ),
  },
  ADMISSION_OWN: {
    status: 403,
    detail: text(
      'Ninguém confere, altera ou aprova a própria admissão. Peça a outra pessoa do RH.',
      'Nobody reviews, edits or approves their own admission. Ask someone else in HR.',
      'Nadie revisa, cambia ni aprueba su propia admisión. Pídalo a otra persona de RR. HH.',
    ),
  },
  ADMISSION_BEYOND_PROFILE: {
    status: 403,
    detail: text(
      'Para isto, seu perfil também precisa da permissão "{permission}".',
      'For this, your profile also needs the permission "{permission}".',
      'Para esto, su perfil también necesita el permiso "{permission}".',
    ),
  },
  ADMISSION_CPF_FIXED: {
    status: 409,
    field: 'cpf',
    detail: text(
      'O CPF não pode mudar depois que a pessoa envia a ficha. Cancele esta admissão e faça outro convite.',
      'The CPF cannot change once the hire has submitted. Cancel this admission and invite them again.',
      'El CPF no puede cambiar después de que la persona envía la ficha. Cancele esta admisión y haga otra invitación.',
    ),
  },
  ADMISSION_PAPERS_FIXED: {
    status: 409,
    field: 'papers',
    detail: text(
      'A lista de documentos não pode mudar depois que a pessoa envia a ficha. Peça os que faltarem após a aprovação.',
      'The list of papers cannot change once the hire has submitted. Ask for any others after approval.',
      'La lista de documentos no puede cambiar después de que la persona envía la ficha. Pida los que falten tras la aprobación.',
    ),
  },
  ADMISSION_ITEM_WITHHELD: {
    status: 403,
    detail: text(
      '"{name}" traz dados que seu perfil não pode ver. Peça a alguém do RH que tenha essa permissão.',
      '"{name}" holds data that your profile may not see. Ask someone in HR who has that permission.',
      '"{name}" tiene datos que su perfil no puede ver. Pídalo a alguien de RR. HH. con ese permiso.',
    ),
  },
  ADMISSION_ITEM_NOT_REVIEWABLE: {
    status: 409,
    detail: text(
      '"{name}" não está aguardando essa decisão. Atualize a página.',
      '"{name}" is not waiting for that decision. Reload the page.',
      '"{name}" no está esperando esa decisión. Actualice la página.',
    ),
  },
  ADMISSION_ITEMS_UNREVIEWED: {
    status: 409,
    detail: text(
      'Antes de aprovar, aceite ou devolva: {names}.',
      'Before approving, accept or return: {names}.',
      'Antes de aprobar, acepte o devuelva: {names}.',
    ),
  },
  ADMISSION_EXPIRY_NEEDED: {
    status: 422,
    detail: text(
      'Informe até quando vale "{name}". Se já venceu, devolva o item e peça um documento em dia.',
      'Give the day on which "{name}" expires. If it already has, return the item and ask for a current one.',
      'Indique hasta cuándo vale "{name}". Si ya venció, devuelva el elemento y pida un documento vigente.',
    ),
  },
  ADMISSION_KIT_STOPS: {
    status: 409,
    detail: text(
      'Estes documentos do kit não podem ser gerados: {titles}. Complete os dados ou confirme que aprova mesmo assim.',
      'These documents of the kit cannot be made: {titles}. Complete the data, or confirm that you approve anyway.',
      'Estos documentos del kit no se pueden generar: {titles}. Complete los datos o confirme que aprueba de todos modos.',
    ),
  },
  ADMISSION_NO_LOGIN_TO_OFFER: {
    status: 409,
    detail: text(
      'Não há senha a criar por este link: a pessoa já tem acesso ou está bloqueada, ou seu perfil não pode dar acesso a ela.',
      'There is no password to set by this link: the person has a login or is blocked, or your profile may not give them one.',
      'No hay contraseña que crear con este enlace: la persona ya tiene acceso o está bloqueada, o su perfil no puede darle acceso.',
    ),
  },
  ADMISSION_PRIVACY_FIRST: {
    status: 409,
    detail: text(
      'Leia e aceite a política de privacidade antes de preencher.',
      'Read and accept the privacy policy before filling anything in.',
      'Lea y acepte la política de privacidad antes de completar.',
    ),
  },
  ADMISSION_ITEM_LOCKED: {
    status: 409,
    detail: text(
      '"{name}" já está com o RH. Só é possível alterar o que for devolvido.',
      '"{name}" is already with HR. Only what is returned can be changed.',
      '"{name}" ya está con RR. HH. Solo se puede cambiar lo que se devuelva.',
    ),
  },
  ADMISSION_INCOMPLETE: {
    status: 422,
    detail: text(
      'Antes de enviar, preencha ou corrija: {names}.',
      'Before submitting, fill in or correct: {names}.',
      'Antes de enviar, complete o corrija: {names}.',
    ),
  },
  ADMISSION_BIRTH_DATE: {
    status: 422,
    field: 'birthDate',
    detail: text(
      'Confira o ano de nascimento: a idade mínima para trabalhar é de 14 anos.',
      'Check the year of birth: the least age for work is 14.',
      'Revise el año de nacimiento: la edad mínima para trabajar es de 14 años.',
    ),
  },
});

export const stepNames: Record<Step, Text> = {
  personal: text('Dados pessoais', 'Personal details', 'Datos personales'),
  identification: text('RG, PIS e CTPS', 'RG, PIS and CTPS', 'RG, PIS y CTPS'),
  contact: text('Contato', 'Contact', 'Contacto'),
  address: text('Endereço', 'Address', 'Dirección'),
  bank: text('Conta e Pix', 'Account and Pix', 'Cuenta y Pix'),
  declaration: text('Autodeclaração', 'Self-declaration', 'Autodeclaración'),
};

/** As each reads after "the admission is". */
export const stateWords: Record<AdmissionState, Text> = {
  invited: text('aguardando o preenchimento', 'waiting to be filled in', 'esperando que se complete'),
  filling: text('em preenchimento', 'being filled in', 'en llenado'),
  review: text('em conferência', 'under review', 'en revisión'),
  returned: text('em correção', 'being corrected', 'en corrección'),
  approved: text('aprovada', 'approved', 'aprobada'),
  cancelled: text('cancelada', 'cancelled', 'cancelada'),
  abandoned: text('abandonada', 'abandoned', 'abandonada'),
};

export const acts = {
  'admission.created': text('Admissão iniciada', 'Admission started', 'Admisión iniciada'),
  'admission.edited': text('Admissão editada', 'Admission edited', 'Admisión editada'),
  'admission.link-issued': text('Link de admissão emitido', 'Admission link issued', 'Enlace de admisión emitido'),
  'admission.privacy-accepted': text(
    'Política de privacidade aceita na admissão',
    'Privacy policy accepted in an admission',
    'Política de privacidad aceptada en la admisión',
  ),
  'admission.item-saved': text('Item de admissão salvo', 'Admission item saved', 'Elemento de admisión guardado'),
  'admission.submitted': text('Admissão enviada ao RH', 'Admission submitted', 'Admisión enviada a RR. HH.'),
  'admission.read': text('Admissão consultada', 'Admission read', 'Admisión consultada'),
  'admission.file-opened': text('Arquivo de admissão aberto', 'Admission file opened', 'Archivo de admisión abierto'),
  'admission.item-accepted': text(
    'Item de admissão aceito',
    'Admission item accepted',
    'Elemento de admisión aceptado',
  ),
  'admission.item-returned': text(
    'Item de admissão devolvido',
    'Admission item returned',
    'Elemento de admisión devuelto',
  ),
  'admission.approved': text('Admissão aprovada', 'Admission approved', 'Admisión aprobada'),
  'admission.cancelled': text('Admissão cancelada', 'Admission cancelled', 'Admisión cancelada'),
  'admission.erased': text('Dados de admissão apagados', 'Admission data erased', 'Datos de admisión borrados'),
};

export const words = {
  counted: text('Admissões online', 'Online admissions', 'Admisiones en línea'),
  personalData: text(
    'Suas admissões online, com as respostas e os arquivos ainda guardados nelas.',
    'Your online admissions, with the answers and files that they still hold.',
    'Sus admisiones en línea, con las respuestas y los archivos que aún guardan.',
  ),
  list: text('Admissões', 'Admissions', 'Admisiones'),
  name: text('Nome', 'Name', 'Nombre'),
  cpf: text('CPF', 'CPF', 'CPF'),
  email: text('E-mail', 'E-mail', 'Correo'),
  cellPhone: text('Celular', 'Cell phone', 'Celular'),
  company: text('Empresa', 'Company', 'Empresa'),
  position: text('Cargo', 'Position', 'Cargo'),
  salary: text('Salário', 'Salary', 'Salario'),
  admissionDate: text('Admissão', 'Start day', 'Admisión'),
  registration: text('Matrícula', 'Registration', 'Matrícula'),
  manager: text('Gestor', 'Manager', 'Gestor'),
  item: text('Item', 'Item', 'Elemento'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  policyVersion: text('Versão da política', 'Policy version', 'Versión de la política'),
};

export const submittedNotice: Notice = {
  type: 'admission-submitted',
  topic: 'tasks',
  title: text('Admissão para conferir', 'Admission to review', 'Admisión por revisar'),
  body: text(
    '{name} enviou a ficha e os documentos de admissão.',
    '{name} has submitted their admission record and papers.',
    '{name} envió la ficha y los documentos de admisión.',
  ),
};

export const invitationLetter: Letter = {
  type: 'admission-invitation',
  title: text('Sua admissão em {company}', 'Your admission at {company}', 'Su admisión en {company}'),
  body: text(
    'Preencha sua ficha e fotografe seus documentos pelo celular. Você pode parar e continuar depois.',
    'Fill in your record and photograph your papers on your phone. You can stop and go on later.',
    'Complete su ficha y fotografíe sus documentos con el celular. Puede parar y continuar después.',
  ),
};

export const returnedLetter: Letter = {
  type: 'admission-returned',
  title: text(
    'Há algo a corrigir na sua admissão em {company}',
    'Something to correct in your admission at {company}',
    'Hay algo que corregir en su admisión en {company}',
  ),
  body: text(
    'Abra o seu link de admissão para ver o que o RH devolveu, e envie de novo.',
    'Open your admission link to see what HR returned, and submit again.',
    'Abra su enlace de admisión para ver lo que RR. HH. devolvió y envíe de nuevo.',
  ),
};

export const approvedLetter: Letter = {
  type: 'admission-approved',
  title: text(
    'Sua admissão em {company} foi aprovada',
    'Your admission at {company} was approved',
    'Su admisión en {company} fue aprobada',
  ),
  body: text(
    'Abra o seu link de admissão para entrar no portal.',
    'Open your admission link to enter the portal.',
    'Abra su enlace de admisión para entrar al portal.',
  ),
};

export const cancelledLetter: Letter = {
  type: 'admission-cancelled',
  title: text(
    'Seu link de admissão em {company} foi cancelado',
    'Your admission link at {company} was cancelled',
    'Su enlace de admisión en {company} fue cancelado',
  ),
  body: text('Em caso de dúvida, fale com o RH.', 'If in doubt, talk to HR.', 'En caso de duda, hable con RR. HH.'),
};
