import { text } from '../../../rules/language.ts';

// Any of these may name {source}, the customer that goes, and {target}, the one that stays.

export const stops = {
  operator: text(
    'A organização que opera o portal não pode ser unificada. Escolha dois clientes.',
    'The organisation that runs the portal cannot be merged. Choose two customers.',
    'La organización que opera el portal no se puede unificar. Elija dos clientes.',
  ),
  'target-suspended': text(
    '{target} está suspenso. Reative-o antes.',
    '{target} is suspended. Resume it first.',
    '{target} está suspendido. Reactívelo antes.',
  ),
  'no-administrator': text(
    '{target} não tem administrador principal com acesso ativo. Aguarde o aceite do convite.',
    '{target} has no main administrator with a working login. Wait until the invitation is accepted.',
    '{target} no tiene administrador principal con acceso activo. Espere a que se acepte la invitación.',
  ),
  'appointed-administrator': text(
    'Um administrador principal de {target} tem uma designação, como a da ouvidoria, que passaria a valer para {source}. Peça que a retire; ela pode ser refeita depois.',
    "A main administrator of {target} holds an appointment, such as the ombudsman's, that would come to cover {source}. Have it removed; it can be made again afterwards.",
    'Un administrador principal de {target} tiene una designación, como la del canal de denuncias, que pasaría a valer para {source}. Pida que la retire; puede rehacerse después.',
  ),
  'running-contract': text(
    'Estes contratos de {source} não estão encerrados e faturados. Informe a data final de cada um e fature o último mês.',
    'These contracts of {source} are not ended and billed. Give each its last day, and bill its last month.',
    'Estos contratos de {source} no están terminados y facturados. Indique la fecha final de cada uno y facture el último mes.',
  ),
  'two-logins': text(
    'Estes CPFs entram em cada cliente com um login diferente. Unifique os logins em Usuários.',
    'These CPFs have a different login at each customer. Merge their logins under Users.',
    'Estos CPF entran en cada cliente con un acceso distinto. Unifique los accesos en Usuarios.',
  ),
  'administrator-login': text(
    'Estes administradores principais de {target} estão cadastrados nos dois clientes, mas só têm login em um. Peça ao RH do outro que os convide, e depois unifique os logins em Usuários.',
    "These main administrators of {target} are on record at both customers, with a login at only one. Have the other's HR invite them, then merge their logins under Users.",
    'Estos administradores principales de {target} están registrados en ambos clientes, pero solo tienen acceso a uno. Pida a RR. HH. del otro que los invite y luego unifique los accesos en Usuarios.',
  ),
  'shared-login': text(
    'O login destes CPFs de {source} é o de outro CPF em {target}. Peça ao RH que corrija o CPF errado.',
    "The login of these CPFs at {source} is another CPF's at {target}. Have HR correct the wrong CPF.",
    'El acceso de estos CPF de {source} es el de otro CPF en {target}. Pida a RR. HH. que corrija el CPF erróneo.',
  ),
  'not-one-person': text(
    'Estes CPFs têm nome ou data de nascimento diferente em cada cliente. Peça ao RH que corrija o cadastro errado.',
    'These CPFs have a different name or date of birth at each customer. Have HR correct the wrong record.',
    'Estos CPF tienen distinto nombre o fecha de nacimiento en cada cliente. Pida a RR. HH. que corrija el registro erróneo.',
  ),
  'same-email': text(
    'Estas pessoas, uma de cada cliente, têm o mesmo e-mail. Peça ao RH que troque o de uma delas.',
    'These people, one at each customer, have the same e-mail. Have HR change one.',
    'Estas personas, una de cada cliente, tienen el mismo correo. Pida a RR. HH. que cambie uno.',
  ),
  'different-grants': text(
    'Estes CPFs têm o mesmo papel nos dois clientes, com permissões ou designações diferentes. Peça ao RH que as iguale ou retire um dos acessos.',
    'These CPFs hold one role at both customers, with different permissions or appointments. Have HR make them equal, or remove one.',
    'Estos CPF tienen el mismo rol en ambos clientes, con permisos o designaciones distintos. Pida a RR. HH. que los iguale o retire uno.',
  ),
  'two-memberships': text(
    'Há pessoas associadas, ou com pedido de adesão, pelos dois clientes ({count}). Peça à associação que encerre um dos vínculos de cada CPF repetido.',
    'Some people are members, or applicants, through both customers ({count}). Have the association end one membership of each repeated CPF.',
    'Hay personas asociadas, o con solicitud, por ambos clientes ({count}). Pida a la asociación que termine una afiliación de cada CPF repetido.',
  ),
  'two-wallets': text(
    'Há pessoas com cashback pelos dois clientes ({count}). Peça à associação que pague o saldo que elas têm por {source}.',
    'Some people have cashback through both customers ({count}). Have the association pay out what they hold through {source}.',
    'Hay personas con cashback por ambos clientes ({count}). Pida a la asociación que pague el saldo que tienen por {source}.',
  ),
  unjudged: text(
    'Esta versão não sabe unificar estes índices do banco de dados. Informe os nomes a quem mantém o portal.',
    'This version cannot merge these database indexes. Give their names to whoever maintains the portal.',
    'Esta versión no sabe unificar estos índices de la base de datos. Informe los nombres a quien mantiene el portal.',
  ),
};

export const clashes = {
  company: text(
    'Estas empresas existem nos dois clientes. Peça ao RH de um deles que exclua a repetida.',
    'These companies exist at both customers. Have the HR of one delete the duplicate.',
    'Estas empresas existen en ambos clientes. Pida a RR. HH. de uno que elimine la repetida.',
  ),
  payingAccount: text(
    'Estas contas pagadoras existem nos dois clientes. Peça ao financeiro de um deles que corrija ou exclua a repetida.',
    'These paying accounts exist at both customers. Have the finance staff of one correct or delete the duplicate.',
    'Estas cuentas pagadoras existen en ambos clientes. Pida a finanzas de uno que corrija o elimine la repetida.',
  ),
  payment: text(
    'Estes pagamentos de {source} são de um boleto que também está em um lote de {target}. Peça ao financeiro que o retire do lote em rascunho; se os dois já foram enviados, não é possível unificar.',
    'These payments of {source} are for a boleto that is also in a batch at {target}. Have finance take it out of the draft batch; if both were sent, the customers cannot be merged.',
    'Estos pagos de {source} son de un boleto que también está en un lote de {target}. Pida a finanzas que lo retire del lote en borrador; si ambos se enviaron, no se puede unificar.',
  ),
  punchNumber: text(
    'Estes números de relógio de ponto, de arquivos sem empresa conhecida, existem nos dois clientes e podem ser de pessoas diferentes. Enquanto estiverem nos dois, não é possível unificar: fale com quem mantém o portal.',
    "These time clock numbers, from files of no known company, exist at both customers and may be different people's. They cannot be merged while both have them: talk to whoever maintains the portal.",
    'Estos números de reloj, de archivos sin empresa conocida, existen en ambos clientes y pueden ser de personas distintas. Mientras estén en ambos no se puede unificar: hable con quien mantiene el portal.',
  ),
};

export const settlements = {
  'same-people': text(
    'Cada CPF presente nos dois clientes vira uma só pessoa, com todos os seus vínculos. Valem os dados pessoais de {target}, completados com os de {source}. Convites pendentes deixam de valer.',
    'Each CPF at both customers becomes one person, with all their contracts. The personal details at {target} stand, with blanks filled from {source}. Pending invitations stop working.',
    'Cada CPF presente en ambos clientes pasa a ser una sola persona, con todos sus contratos. Valen los datos personales de {target}, completados con los de {source}. Las invitaciones pendientes dejan de valer.',
  ),
  'login-removed': text(
    'Estes CPFs só têm login em um dos clientes. Para que ele não abra os dados do outro, o login é desvinculado, e o RH envia um novo convite.',
    "These CPFs have a login at only one customer. So that it does not open the other's records, it is unlinked, and HR sends a new invitation.",
    'Estos CPF solo tienen acceso a un cliente. Para que no abra los datos del otro, se desvincula, y RR. HH. envía una nueva invitación.',
  ),
  'main-administrators': text(
    'Os administradores principais de {target} passam a ver todas as empresas. Os de {source} continuam como RH das suas. Acessos de suporte em andamento são encerrados.',
    'The main administrators of {target} come to see every company. Those of {source} stay on as HR of their own. Support access under way ends.',
    'Los administradores principales de {target} pasan a ver todas las empresas. Los de {source} siguen como RR. HH. de las suyas. Los accesos de soporte en curso terminan.',
  ),
  'grants-narrowed': text(
    'Os acessos a "todas as empresas" ({count}) ficam limitados às empresas que alcançam hoje. Um administrador principal pode ampliá-los depois.',
    'Grants for "every company" ({count}) are limited to the companies that they reach today. A main administrator can widen them afterwards.',
    'Los accesos a "todas las empresas" ({count}) se limitan a las que alcanzan hoy. Un administrador principal puede ampliarlos después.',
  ),
  'second-factor': text(
    'A exigência de segundo fator de {source}, mais rigorosa, passa a valer para todos.',
    'The stricter second-factor policy of {source} comes to hold for both.',
    'La exigencia de segundo factor de {source}, más estricta, pasa a valer para ambos.',
  ),
  united: text(
    '{records}: os que são iguais nos dois clientes ({count}) deixam de se repetir.',
    '{records}: those that are the same at both customers ({count}) are kept once.',
    '{records}: los que son iguales en ambos clientes ({count}) dejan de repetirse.',
  ),
  renamed: text(
    '{records}: os de {source} que coincidem com outros, diferentes, de {target} são mantidos à parte.',
    '{records}: those of {source} that clash with different ones at {target} are kept apart.',
    '{records}: los de {source} que coinciden con otros, distintos, de {target} se mantienen aparte.',
  ),
  renumbered: text(
    '{records}: soma-se {step} aos números de {source}, e o 1 vira {example}. Documentos já emitidos mantêm o número antigo.',
    '{records}: {step} is added to the numbers of {source}, so 1 becomes {example}. Papers already issued keep the old number.',
    '{records}: se suma {step} a los números de {source}, y el 1 pasa a ser {example}. Los documentos ya emitidos conservan el número anterior.',
  ),
  spread: text(
    '{records}: os que valiam para todas as empresas de só um cliente ({count}) são copiados para cada empresa dele.',
    '{records}: those that held for every company of only one customer ({count}) are copied to each of its companies.',
    '{records}: los que valían para todas las empresas de un solo cliente ({count}) se copian a cada una de ellas.',
  ),
  retention: text(
    'Os prazos de guarda são diferentes. Vale o mais longo.',
    'The retention periods differ. The longer one stands.',
    'Los plazos de conservación son distintos. Vale el más largo.',
  ),
  'legal-hold': text(
    'Há uma retenção legal, que passa a valer para os dados dos dois.',
    'There is a legal hold, which comes to cover the data of both.',
    'Hay una retención legal, que pasa a cubrir los datos de ambos.',
  ),
  modules: text(
    '{target} não tem estas funções. Os dados são mantidos, mas ficam ocultos até o módulo ser ligado.',
    '{target} lacks these features. Their data is kept, but hidden until the module is switched on.',
    '{target} no tiene estas funciones. Los datos se conservan, pero quedan ocultos hasta activar el módulo.',
  ),
  settings: text(
    'Valem o nome e as configurações de notificação e privacidade de {target}. Modelos, kits, escalas, layouts e clubes passam a servir aos dois.',
    'The name and the notification and privacy settings of {target} stand. Templates, kits, schedules, layouts and clubs come to serve both.',
    'Valen el nombre y la configuración de notificaciones y privacidad de {target}. Plantillas, kits, horarios, diseños y clubes pasan a servir a ambos.',
  ),
  account: text(
    'A conta de {source} é encerrada e guarda seus contratos e comissões. Suas faturas, pagas ou não, passam a aparecer para {target}, cujo contrato conta também os novos trabalhadores.',
    'The account of {source} is closed, and keeps its contracts and commissions. Its invoices, paid or not, come to show at {target}, whose contract also counts the new workers.',
    'La cuenta de {source} se cierra y conserva sus contratos y comisiones. Sus facturas, pagadas o no, pasan a verse en {target}, cuyo contrato cuenta también a los nuevos trabajadores.',
  ),
};

export const records = {
  requests: text('Solicitações', 'Requests', 'Solicitudes'),
  batches: text('Lotes de pagamento', 'Payment batches', 'Lotes de pago'),
  profiles: text('Perfis de acesso', 'Access profiles', 'Perfiles de acceso'),
  reasons: text('Motivos de ausência', 'Absence reasons', 'Motivos de ausencia'),
  documentTypes: text('Tipos de documento', 'Document types', 'Tipos de documento'),
  schedules: text('Horários de trabalho', 'Work schedules', 'Horarios de trabajo'),
  clocks: text('Relógios de ponto', 'Time clocks', 'Relojes de marcación'),
  holidays: text('Feriados', 'Holidays', 'Feriados'),
  flows: text('Fluxos de aprovação', 'Approval flows', 'Flujos de aprobación'),
};
