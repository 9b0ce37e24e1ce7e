import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { addDays } from '../../../rules/calendar.ts';
import { fold } from '../../../rules/names.ts';
import { type CheckedUpload, checkUpload, demoPaper } from '../../attachments/server/index.ts';
import { loadEmployers } from '../../companies/server/index.ts';
import { type DemoStage, findOperatorId } from '../../customers/server/index.ts';
import { demoPassOf, issuePass, type PassSecrets } from '../../guests/server/index.ts';
import { findPeopleByCpf } from '../../identity/server/index.ts';
import { kits } from '../../kits/server/tables.ts';
import { admissionDays, admissionInput } from '../schemas.ts';
import { type Step, stepInputs, steps } from '../steps.ts';
import { acceptPolicy, saveStep, submitAdmission } from './fill-in.ts';
import { hires } from './guest-kind.ts';
import { itemsOf } from './items.ts';
import { addFile } from './own-files.ts';
import { acceptItems, returnItem } from './review-items.ts';
import { inviteHire } from './save-admission.ts';
import { awaitsReview, daysAfter } from './states.ts';

const cast = {
  invited: { name: 'Heloísa Trindade Bastos', cpf: '97013004162', position: 'Auxiliar de Produção', salary: 198_000 },
  filling: { name: 'Murilo Espíndola Teixeira', cpf: '97024005203', position: 'Operador de Máquinas', salary: 274_000 },
  returned: { name: 'Anselmo Queiroga Pimentel', cpf: '97035006338', position: 'Almoxarife', salary: 251_000 },
  review: { name: 'Yasmin Cordeiro Assunção', cpf: '97046007470', position: 'Inspetora de Qualidade', salary: 342_000 },
};
type Hire = (typeof cast)['invited'];

/** So that each link and code is in the demo's outbox. */
const emailOf = ({ name }: Hire): string => `${fold(name).split(' ')[0]}@example.com`;

function answersOf(hire: Hire): Record<Step, object> {
  const { name, cpf } = hire;
  return {
    personal: {
      ...{ name, birthDate: '1996-05-14', birthplace: 'Campinas', maritalStatus: 'single', dependents: 0 },
      sex: hire === cast.review ? 'female' : 'male',
      motherName: `Marlene ${name.split(' ').at(-1)}`,
    },
    identification: { rg: `${cpf.slice(1, 9)}-X` },
    contact: { email: emailOf(hire) },
    address: {
      ...{ zip: '13070-172', street: 'Rua das Acácias', streetNumber: cpf.slice(-3) },
      ...{ neighborhood: 'Jardim Guanabara', city: 'Campinas', state: 'SP' },
    },
    bank: { pixKeyType: 'cpf', pixKey: cpf },
    declaration: { race: 'brown', disability: false },
  };
}

/** What the hire does is done by nobody of the customer's. */
const asHire = (context: ActorContext): Context => ({ ...context, actor: null });

async function fill(context: Context, id: string, hire: Hire, done: readonly Step[]): Promise<void> {
  await acceptPolicy(context, id);
  for (const step of done) await saveStep(context, id, step, stepInputs[step].parse(answersOf(hire)[step]));
}

async function papersOf({ caller: { services } }: DemoStage, { name }: Hire): Promise<CheckedUpload[]> {
  const papers: CheckedUpload[] = [];
  for (const title of ['Documento de identidade', 'Comprovante de residência']) {
    const bytes = await demoPaper(title, `Em nome de ${name}.`);
    papers.push(
      await checkUpload(services, { ...(await services.blobs.put(Readable.from([bytes]))), name: `${title}.pdf` }),
    );
  }
  return papers;
}

async function complete(context: Context, id: string, hire: Hire, papers: CheckedUpload[]): Promise<void> {
  await fill(context, id, hire, steps);
  const wanted = (await itemsOf(context, id)).filter(({ typeId, required }) => typeId && required);
  for (const [at, item] of wanted.entries()) await addFile(context, id, item.id, found(papers[at]));
  await submitAdmission(context, id);
}

async function returnProofOfAddress(context: ActorContext, id: string): Promise<void> {
  const items = (await itemsOf(context, id)).filter(awaitsReview);
  const proof = found(items.find(({ type }) => type?.key === 'proof-of-address'));
  const itemIds = items.filter((item) => item !== proof).map((item) => item.id);
  await acceptItems(context, id, { version: 2, itemIds });
  const reason = 'A conta é de mais de três meses atrás. Envie uma recente, por favor.';
  await returnItem(context, id, { version: 2, itemId: proof.id, reason });
}

/** The first customer is the operator. */
export async function demoHire(services: Services): Promise<PassSecrets> {
  return demoPassOf(services, await services.database.transaction(findOperatorId), hires.id);
}

/** A second pass, for the sign-in page: the outbox shows only the latest messages. */
async function listOnSignIn(context: ActorContext, subjectId: string): Promise<void> {
  const secrets = demoPassOf(context.services, context.customerId, hires.id);
  const expiresAt = daysAfter(context.now, admissionDays.link);
  await issuePass(context, hires, { subjectId, expiresAt, secrets, keepEarlier: true, handedOver: true });
}

export async function fillAdmissions(stage: DemoStage): Promise<void> {
  const boss = stage.cast.people.find(({ job }) => job?.registration === '9000');
  if (!boss) return;
  const [toReview, toReturn] = [await papersOf(stage, cast.review), await papersOf(stage, cast.returned)];

  await stage.hr.transaction(async (context) => {
    const company = (await loadEmployers(context)).all.find(({ taxId }) => taxId === boss.job?.companyTaxId);
    const [manager] = await findPeopleByCpf(context, [boss.cpf]);
    const [kit] = await context.db
      .select({ kitId: kits.id })
      .from(kits)
      .where(ofCustomer(context, kits, eq(kits.category, 'admission')));
    const terms = {
      ...{ companyId: found(company).id, managerId: found(manager).id, kit, admissionDate: addDays(stage.today, 10) },
      ...{ allocation: 'Produção', workload: '44 horas semanais', hiringRegime: 'employee', legalRegime: 'CLT' },
    };
    let registration = 9020;
    const invite = async (hire: Hire): Promise<string> => {
      const input = admissionInput.parse({
        ...terms,
        ...hire,
        email: emailOf(hire),
        registration: String(registration++),
      });
      return (await inviteHire(context, input)).admissionId;
    };

    await listOnSignIn(context, await invite(cast.invited));
    await fill(asHire(context), await invite(cast.filling), cast.filling, steps.slice(0, 3));

    const returned = await invite(cast.returned);
    await complete(asHire(context), returned, cast.returned, toReturn);
    await returnProofOfAddress(context, returned);
    await complete(asHire(context), await invite(cast.review), cast.review, toReview);
  });
}
