const messages = {
  title: 'Como podemos ajudar?',
  rate: 'Avaliar o Crachá',
  privacyPolicy: 'Política de privacidade',
  apiDocument: 'Documento da API (OpenAPI)',
  newTab: 'Abre em outra aba',
  shortcuts: {
    title: 'Atalhos de teclado',
    palette: 'Ir para uma tela ou buscar',
    help: 'Abrir esta ajuda',
    close: 'Fechar um menu ou uma janela',
    move: 'Passar ao próximo campo ou botão',
  },
  answers: {
    findPayslip: {
      question: 'Onde vejo e baixo meu holerite?',
      answer:
        'O mais recente fica no Início, e todos ficam em Holerites. Abra um deles e, no fim da página, escolha “Baixar PDF”.',
    },
    disagree: {
      question: 'Um valor está errado. O que faço?',
      answer:
        'Abra o holerite, escolha “Não concordo” e conte o que viu. O RH responde ali mesmo, e você recebe um aviso.',
    },
    agree: {
      question: 'O que acontece quando eu concordo?',
      answer:
        'Ficam registrados a data, a hora, o endereço de internet (IP) e a versão exata que você viu. Depois não dá para mudar a resposta por aqui.',
    },
    askForSomething: {
      question: 'Como peço férias ou altero meus dados?',
      answer:
        'Em Solicitações, escolha “Nova solicitação” e o que você precisa. Ali você acompanha cada etapa e, se o pedido for devolvido, corrige e reenvia.',
    },
    forgotPunch: {
      question: 'Esqueci de marcar o ponto. E agora?',
      answer:
        'Em Ponto, abra o dia e toque em “Ajustar”. Informe o horário e o motivo. Ele passa a valer quando for aprovado.',
    },
    signDocument: {
      question: 'Como assino um documento?',
      answer:
        'Em Assinar, abra o documento, leia até o fim e confirme com o código ou a sua senha. Se algo estiver errado, devolva com o motivo.',
    },
    handIn: {
      question: 'O RH pediu um documento. Como envio?',
      answer: 'Em Documentos, abra a aba Pendentes, escolha o pedido e fotografe o papel com o celular.',
    },
    collectSignatures: {
      question: 'Como colho assinaturas?',
      answer:
        'Em Documentos, envie um PDF para assinatura e escolha quem assina. Para contratos e termos que se repetem, crie um modelo e emita por Kits.',
    },
    proveIt: {
      question: 'Preciso de provas para um processo. Onde estão?',
      answer:
        'Em Dossiês, escolha a pessoa e o período. O dossiê pode ser conferido sem o Crachá, e também sai em PDFs numerados.',
    },
    startClock: {
      question: 'Como começo a controlar o ponto?',
      answer:
        'Em Jornadas, crie uma jornada e atribua aos trabalhadores. Depois envie o arquivo AFD do relógio em Importações, ou libere o ponto pelo celular no Painel do ponto.',
    },
    teamClock: {
      question: 'Como vejo quem está sem marcação?',
      answer:
        'O Painel do ponto mostra, no mesmo dia, quem da equipe está sem marcação, faltou ou teve o descanso reduzido.',
    },
    talkToHr: {
      question: 'Como tiro uma dúvida com o RH?',
      answer:
        'Em Fale com o RH, comece uma conversa. Dá para anexar fotos e documentos, e você recebe um aviso quando responderem.',
    },
    reportAnonymously: {
      question: 'Posso fazer uma denúncia sem me identificar?',
      answer:
        'Sim, em Ouvidoria e contatos, se a empresa nomeou um responsável. Você recebe um código para ler as respostas, mesmo sem entrar no portal. Guarde-o: não há como recuperá-lo.',
    },
    chooseNotifications: {
      question: 'Como escolho os avisos que recebo?',
      answer:
        'Em Notificações, abra as preferências e escolha os canais de cada assunto. Os avisos de segurança não podem ser desligados.',
    },
    approve: {
      question: 'Como aprovo uma solicitação?',
      answer:
        'Solicitações abre com o que aguarda você. Abra uma delas e aprove, ou devolva com o motivo. Ninguém aprova a própria solicitação.',
    },
    standIn: {
      question: 'Quem aprova quando eu estiver fora?',
      answer:
        'Em Substitutos, indique a pessoa e o período. Ela decide no seu lugar, e o histórico mostra os dois nomes.',
    },
    flows: {
      question: 'Como defino quem aprova cada solicitação?',
      answer:
        'Em Fluxos de aprovação, monte as etapas de cada tipo de solicitação. Sem fluxo, o RH resolve diretamente. Alterar um fluxo não muda o que já está em andamento.',
    },
    doubleVacations: {
      question: 'Como evito pagar férias em dobro?',
      answer:
        'O Início conta quem está perto do prazo. Em Férias, veja os prazos de cada pessoa e programe férias individuais ou coletivas.',
    },
    announce: {
      question: 'Como aviso todos e sei quem leu?',
      answer:
        'Em Comunicados, escreva o texto, escolha o público e publique na hora ou agende. O comunicado mostra quem já leu e permite lembrar os demais.',
    },
    openOmbudsman: {
      question: 'Como abro a ouvidoria?',
      answer:
        'Em Acesso à ouvidoria, um administrador principal nomeia quem lê os relatos. Até lá, ninguém consegue enviar um, e nenhum perfil dá esse acesso.',
    },
    forgotPassword: {
      question: 'E se eu esquecer a senha?',
      answer:
        'Se você confirmou um e-mail ou celular em Minha conta, recupere a senha na tela de entrada. Se não, peça um novo acesso ao RH.',
    },
    publish: {
      question: 'Como publico os holerites do mês?',
      answer:
        'Em Importações, envie o PDF ou a planilha do seu sistema de folha. Confira quem recebe o quê e publique na hora ou agende. Antes disso, nenhum trabalhador vê nada.',
    },
    correct: {
      question: 'Como corrijo um holerite já publicado?',
      answer:
        'Abra o holerite e escolha “Publicar correção”. A versão anterior fica guardada, e o trabalhador confirma a nova.',
    },
    firstAccess: {
      question: 'Como dou acesso a quem não tem e-mail?',
      answer:
        'Em Trabalhadores, selecione as pessoas e imprima os códigos de primeiro acesso. Cada uma entra com o CPF e o código, e cria a própria senha.',
    },
    colleagues: {
      question: 'Como incluo um colega do RH?',
      answer:
        'Em Acesso e segurança, inclua o usuário e escolha o perfil de acesso e as empresas. Você só concede o que você mesmo tem.',
    },
    letSupportIn: {
      question: 'Como deixo o suporte entrar?',
      answer:
        'Na tela de usuários, em Acesso e segurança, gere um código de suporte e entregue-o a quem atende você. Ele vale por até 72 horas e pode ser revogado a qualquer momento.',
    },
    teamPay: {
      question: 'Posso ver os holerites da minha equipe?',
      answer:
        'Só se o RH incluir essa permissão no seu perfil. Nesse caso, Holerites aparece no menu, apenas com a sua equipe.',
    },
    otherProfile: {
      question: 'Tenho outro perfil. Como troco?',
      answer: 'Abra o menu com as suas iniciais, no alto da tela. Os seus outros perfis e organizações aparecem ali.',
    },
    viewAs: {
      question: 'Como vejo o sistema como outra pessoa?',
      answer:
        'Encontre a pessoa entre os usuários, escolha o perfil e informe o motivo. A visita é só de leitura, dura 30 minutos e fica no histórico da organização com o seu nome.',
    },
    unlockUser: {
      question: 'Um usuário perdeu o autenticador. E agora?',
      answer:
        'Confirme quem está pedindo, encontre a pessoa entre os usuários e redefina a verificação em duas etapas dela.',
    },
    enterCustomer: {
      question: 'Como entro em uma organização?',
      answer:
        'Peça um código de suporte ao RH dela e informe-o no Início. Cada entrada dura até uma hora, e o código passa a servir só para você.',
    },
    supportLimits: {
      question: 'O que posso fazer lá dentro?',
      answer:
        'Consultar o que vê quem liberou o acesso e ajustar empresas e trabalhadores. Não é possível publicar holerites nem alterar acessos. Tudo fica no histórico da organização com o seu nome.',
    },
    payPayroll: {
      question: 'Como pago a folha?',
      answer:
        'Em Pagar salários, abra a folha que o RH publicou, crie o lote e envie para aprovação. Depois que outra pessoa aprovar, gere a remessa, envie o arquivo no site do banco e traga o retorno, que confirma cada pagamento.',
    },
    approveBatch: {
      question: 'Por que não consigo aprovar um lote?',
      answer:
        'Quem criou, alterou ou enviou o lote não pode aprová-lo. A aprovação é de outra pessoa do financeiro, com um código ainda não usado do aplicativo autenticador. Se a data passou ou algum dado mudou, devolva o lote para ajuste.',
    },
    failedPayment: {
      question: 'O banco negou um pagamento. E agora?',
      answer:
        'Em Reprocessar, veja o motivo e use Corrigir e reenviar, com os dados do cadastro ou com outra conta. O reenvio é um novo lote, com nova aprovação e nova remessa.',
    },
    paidElsewhere: {
      question: 'Paguei pelo site do banco. Como registro?',
      answer:
        'Em Pagar salários ou Pagar benefícios, abra o mês e use Registrar como pago fora do portal, com a data e os comprovantes. Esses documentos não entram mais em outro lote.',
    },
    correctedAfterPaying: {
      question: 'E se o RH corrigir um holerite já pago?',
      answer:
        'Se o valor subiu, um novo lote oferece só a diferença. Se caiu, o valor pago a mais aparece em A pagar, e o acerto é feito com o RH: o Crachá não o cobra.',
    },
    findPayment: {
      question: 'Onde está o comprovante do meu pagamento?',
      answer:
        'Em Pagamentos, abra o mês e toque em Baixar comprovante. Lá aparecem os pagamentos que a empresa fez ou registrou pelo portal.',
    },
    borrow: {
      question: 'Como peço um empréstimo?',
      answer:
        'Se a sua empresa é parceira da associação, associe-se em Minha adesão e abra Simular empréstimo. Você vê a parcela e o custo total antes de pedir. A empresa só fica sabendo do valor a descontar, nunca do motivo.',
    },
    startLending: {
      question: 'O que falta para começar a emprestar?',
      answer:
        'Preencha as Configurações e publique os termos, convide as empresas em Empresas parceiras e cadastre as Regras de crédito. O RH de cada empresa precisa aceitar o convite.',
    },
    missedInstalment: {
      question: 'E se a folha não descontar uma parcela?',
      answer:
        'Quando a empresa publica os holerites, o portal confere cada desconto. O que faltou aparece em Pagamentos pendentes, e o sócio é avisado para pagar por boleto ou Pix.',
    },
    bringCustomer: {
      question: 'Como cadastro um cliente?',
      answer:
        'Em Clientes, informe o CNPJ, os módulos e o administrador principal. Ele recebe um convite por e-mail, e o período de teste começa. Você não vê os trabalhadores do cliente.',
    },
    billCustomer: {
      question: 'Quando um cliente é faturado?',
      answer:
        'No dia 1º, pelo mês que terminou, se ele tem contrato. Para um mês anterior, use Faturas. Faturar o mesmo mês de novo não gera outra fatura.',
    },
    loadCards: {
      question: 'Como carrego os cartões?',
      answer:
        'Peça os cartões, vincule cada um a um trabalhador e ponha dinheiro em um saldo por boleto ou Pix. Depois, em Cargas, digite os valores ou envie uma planilha.',
    },
    authenticator: {
      question: 'E se eu perder meu autenticador?',
      answer:
        'Ao entrar, use um dos seus códigos de recuperação ou peça um código em um contato confirmado. Sem nenhum dos dois, fale com um administrador do portal.',
    },
    account: {
      question: 'Como altero minha senha ou meus contatos?',
      answer:
        'Abra o menu com as suas iniciais e escolha Minha conta. Ali também ficam a verificação em duas etapas e as suas sessões abertas.',
    },
    session: {
      question: 'Por que minha sessão foi encerrada?',
      answer:
        'Para proteger seus dados, ela dura 40 minutos. Dois minutos antes do fim, o portal pergunta se você quer continuar.',
    },
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    help: typeof messages;
  }
}
