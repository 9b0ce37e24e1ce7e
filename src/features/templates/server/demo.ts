import { finishPdf, ink, margin, startPdf, write } from '../../../platform/server/pdf/drawing.ts';
import { storeAttachment } from '../../attachments/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { documentTypeByKey } from '../../documents/server/index.ts';
import { starterKeys, templateInput } from '../schemas.ts';
import { addStarter } from './add-starter.ts';
import { createTemplate } from './save-template.ts';

const captions = {
  'worker.name': 'Nome do titular',
  'worker.cpf': 'CPF',
  'bank.name': 'Banco',
  'bank.agency': 'Agência',
  'bank.account': 'Conta',
  'date.todayInWords': 'Data',
};

/** A form as a bank might send it, with a field placed in each of its boxes. */
async function addBankForm({ hr }: DemoStage): Promise<void> {
  const name = 'Autorização de depósito em conta';
  const pdf = startPdf(name, 'pt-BR');
  const width = Math.floor(pdf.page.width - 2 * margin);
  write(pdf, name, margin, 70, { width, size: 18, bold: true });
  write(pdf, 'Autorizo o depósito dos meus pagamentos nesta conta. Formulário fictício.', margin, 100, {
    width,
    size: 11,
  });
  const placements = Object.entries(captions).map(([field, caption], at) => {
    const top = 140 + 56 * at;
    pdf.rect(margin, top, width, 42).stroke(ink.rule);
    write(pdf, caption, margin + 8, top + 6, { width, size: 8, color: ink.muted });
    return { field, page: 1, left: margin + 8, top: top + 18, right: margin + width - 8, bottom: top + 38, size: 12 };
  });

  const { id: attachmentId } = await storeAttachment(hr, `${name}.pdf`, await finishPdf(pdf));
  const type = await hr.transaction((context) => documentTypeByKey(context, 'agreement'));
  await createTemplate(
    hr,
    templateInput.parse({ name, typeId: type.id, content: { kind: 'pdf', attachmentId, placements } }),
  );
}

export async function fillTemplates(stage: DemoStage): Promise<void> {
  if (stage.cast !== demoCustomers[0]) return;
  await stage.hr.transaction(async (context) => {
    for (const key of starterKeys) await addStarter(context, key);
  });
  await addBankForm(stage);
}
