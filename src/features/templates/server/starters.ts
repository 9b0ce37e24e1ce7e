import type { DocumentMode, DocumentTypeKey } from '../../documents/schemas.ts';
import { type Alignment, type BodyBlock, lineOf } from '../body.ts';
import type { Question } from '../fields.ts';
import type { StarterKey } from '../schemas.ts';

// Starting points, not legal advice: each is flagged until the customer's lawyer has reviewed it.

interface Starter {
  name: string;
  type: DocumentTypeKey;
  mode: DocumentMode;
  asked?: Question[];
  blocks: BodyBlock[];
}

const title = (words: string): BodyBlock => ({
  type: 'heading',
  attrs: { level: 2, align: 'center' },
  content: lineOf(words),
});
const clause = (words: string): BodyBlock => ({ type: 'heading', attrs: { level: 3 }, content: lineOf(words) });
const says = (words: string, align: Alignment = 'justify'): BodyBlock => ({
  type: 'paragraph',
  attrs: { align },
  content: lineOf(words),
});
const list = (type: 'bulletList' | 'orderedList', ...items: string[]): BodyBlock => ({
  type,
  content: items.map((item) => ({ type: 'listItem', content: [says(item)] })),
});

const dated = says('Emitido em {{date.todayInWords}}.', 'right');
const parties = [
  says('**Empregadora:** {{company.name}}, inscrita sob o nº {{company.taxId}}.'),
  says('**Empregado(a): {{worker.name}}**, CPF {{worker.cpf}}, com endereço em {{address.full}}.'),
];
const duties = says(
  'O(A) empregado(a) exercerá, a partir de {{date.admissionInWords}}, a função de **{{contract.position}}**, com as tarefas próprias dela e as que forem compatíveis com a sua condição pessoal.',
);
const pay = says(
  'O salário mensal é de **{{contract.salary}}** ({{contract.salaryInWords}}), pago até o quinto dia útil do mês seguinte ao trabalhado, com os descontos previstos em lei ou em norma coletiva.',
);
const hours = says(
  'A jornada segue o horário informado pela empregadora, dentro dos limites da lei e da norma coletiva, com intervalo para repouso e alimentação e descanso semanal remunerado. As horas extras serão pagas ou compensadas conforme essas mesmas normas.',
);
const electronic = says(
  'As partes admitem como válida a assinatura eletrônica deste documento, nos termos do art. 10, §\u00a02º, da Medida Provisória nº 2.200-2/2001.',
);

export const starters: Record<StarterKey, Starter> = {
  'employment-contract': {
    name: 'Contrato de trabalho',
    type: 'employment-contract',
    mode: 'sign',
    blocks: [
      title('Contrato individual de trabalho'),
      ...parties,
      says(
        'As partes celebram este contrato por prazo indeterminado, regido pela Consolidação das Leis do Trabalho (CLT).',
      ),
      ...[clause('1. Função'), duties, clause('2. Salário'), pay, clause('3. Jornada'), hours],
      clause('4. Deveres do(a) empregado(a)'),
      list(
        'bulletList',
        'Cumprir o regulamento interno e as normas de saúde e segurança.',
        'Zelar pelos equipamentos e materiais que receber.',
        'Guardar sigilo sobre as informações reservadas que conhecer no trabalho.',
      ),
      clause('5. Dados pessoais'),
      says(
        'A empregadora tratará os dados pessoais do(a) empregado(a) para executar este contrato e cumprir obrigações legais, conforme a Lei nº 13.709/2018.',
      ),
      ...[clause('6. Assinatura'), electronic, dated],
    ],
  },
  'trial-contract': {
    name: 'Contrato de experiência',
    type: 'employment-contract',
    mode: 'sign',
    blocks: [
      title('Contrato de trabalho a título de experiência'),
      ...parties,
      clause('1. Prazo'),
      says(
        'Este contrato vale por 45 dias, de **{{date.admission}}** a **{{date.day45}}**, e pode ser prorrogado uma única vez, até {{date.day90}}, sem passar de 90 dias (CLT, arts. 445, parágrafo único, e 451). Se o trabalho continuar depois do prazo, o contrato passa a valer por prazo indeterminado, com as demais cláusulas mantidas.',
      ),
      ...[clause('2. Função'), duties, clause('3. Salário'), pay, clause('4. Jornada'), hours],
      clause('5. Término antecipado'),
      says(
        'Se uma das partes encerrar o contrato antes do prazo, sem justa causa, aplicam-se os arts. 479 e 480 da CLT.',
      ),
      ...[clause('6. Assinatura'), electronic, dated],
    ],
  },
  'transport-voucher': {
    name: 'Opção pelo vale-transporte',
    type: 'agreement',
    mode: 'sign',
    blocks: [
      title('Termo de opção pelo vale-transporte'),
      says(
        'Eu, **{{worker.name}}**, CPF {{worker.cpf}}, empregado(a) de {{company.name}}, opto por receber o vale-transporte previsto na Lei nº 7.418/1985 e declaro que:',
      ),
      list(
        'orderedList',
        'meu endereço residencial é {{address.full}};',
        'usarei o benefício apenas para ir de casa ao trabalho e voltar, em transporte coletivo público;',
        'autorizo o desconto de até 6% do meu salário básico, limitado ao custo dos vales recebidos;',
        'avisarei a empresa quando mudar de endereço ou de meio de transporte;',
        'sei que a declaração falsa e o uso indevido do benefício são falta grave.',
      ),
      says('Quem não quiser o benefício deve devolver este termo sem assinar, informando a sua decisão.'),
      dated,
    ],
  },
  'equipment-receipt': {
    name: 'Recibo de equipamentos',
    type: 'protective-equipment',
    mode: 'sign',
    asked: [{ key: 'text-equipamentos', label: 'Equipamentos', type: 'text' }],
    blocks: [
      title('Recibo de entrega de equipamentos'),
      says(
        'Eu, **{{worker.name}}**, CPF {{worker.cpf}}, na função de {{contract.position}}, recebi de {{company.name}}, sem custo e em bom estado, os equipamentos a seguir:',
      ),
      { type: 'blockquote', content: [says('{{asked.text-equipamentos}}', 'left')] },
      says('Recebi orientação sobre o seu uso e me comprometo a:'),
      list(
        'bulletList',
        'usá-los apenas para a finalidade a que se destinam;',
        'cuidar da sua guarda e conservação;',
        'comunicar logo qualquer perda, dano ou desgaste;',
        'devolvê-los na troca ou no fim do contrato.',
      ),
      dated,
    ],
  },
  'termination-notice': {
    name: 'Aviso prévio do empregador',
    type: 'termination',
    mode: 'sign',
    blocks: [
      title('Aviso prévio do empregador'),
      says('A **{{worker.name}}**, CPF {{worker.cpf}}', 'left'),
      says(
        '{{company.name}} comunica que decidiu encerrar, sem justa causa, o contrato de trabalho iniciado em {{date.admission}}. O aviso prévio será trabalhado, nos termos do art. 487 da CLT e da Lei nº 12.506/2011, e o último dia de trabalho será **{{date.terminationInWords}}**.',
      ),
      says('Durante o aviso, sem prejuízo do salário, você pode escolher entre (CLT, art. 488):'),
      list('bulletList', 'reduzir a jornada em duas horas por dia; ou', 'deixar de trabalhar por sete dias corridos.'),
      says(
        'Informe a sua escolha ao RH, que indicará a data do exame demissional, se devido. As verbas rescisórias serão pagas em até dez dias contados do término do contrato.',
      ),
      says('A sua assinatura confirma apenas o recebimento deste aviso.'),
      dated,
    ],
  },
};
