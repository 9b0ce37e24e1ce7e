import { Button } from '@mantine/core';
import { IconFolder, IconHistory, IconPencil, IconPlus, IconReceipt2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatCpf, formatZip } from '../../../rules/identity.ts';
import { DeleteButton } from '../../trash/web/delete-dialog.tsx';
import { AccessCard } from './access-card.tsx';
import { ContractCard } from './contract-card.tsx';
import { Facts } from './facts.tsx';
import { useFieldText } from './field-text.ts';
import { AddContractForm, EditContractForm, EditWorkerForm } from './record-forms.tsx';
import { type Contract, type Worker, workersPath } from './worker.ts';
import classes from './workers.module.css';

export default function WorkerScreen(): ReactElement {
  const { t } = useTranslation(['workers', 'workers/web/moves']);
  const query = api.useQuery('get', '/api/v1/workers/{id}', { params: { path: { id: useRouteId() } } });
  if (query.data) return <WorkerRecord worker={query.data} />;
  return (
    <Page title={t('worker')} back={{ to: workersPath, label: t('title') }}>
      <Loaded query={query}>{() => null}</Loaded>
    </Page>
  );
}

function WorkerRecord({ worker }: { worker: Worker }): ReactElement {
  const { t } = useTranslation('workers');
  const seesPayslips = usePermission('payslips.view');
  const seesFile = usePermission('worker-files.view');
  const seesTrail = usePermission('audit-trail.view');
  const editing = useDialog();
  const adding = useDialog();
  const editingContract = useDialog<Contract>();

  return (
    <Page
      title={worker.name}
      description={[worker.contracts[0]?.position, `CPF ${formatCpf(worker.cpf)}`].filter(Boolean).join(' · ')}
      badge={worker.contracts.every(({ ended }) => ended) && <StatusBadge>{t('status.ended')}</StatusBadge>}
      back={{ to: workersPath, label: t('title') }}
      actions={
        <>
          {seesFile && (
            <Button
              component={Link}
              to={withSearch('/rh/employeeDocs', { workerId: worker.id })}
              variant="default"
              leftSection={<IconFolder size={16} aria-hidden />}
            >
              {t('wholeFile')}
            </Button>
          )}
          {seesPayslips && (
            <Button
              component={Link}
              to={withSearch('/rh/recibos-pagamentos', { workerId: worker.id })}
              variant="default"
              leftSection={<IconReceipt2 size={16} aria-hidden />}
            >
              {t('payslips')}
            </Button>
          )}
          {seesTrail && (
            <Button
              component={Link}
              to={withSearch('/rh/historico-registros', { personId: worker.id })}
              variant="default"
              leftSection={<IconHistory size={16} aria-hidden />}
            >
              {t('trail')}
            </Button>
          )}
          {worker.can.edit && <DeleteButton what="workers" ids={[worker.id]} leaveTo={workersPath} />}
          {worker.can.addContract && (
            <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={() => adding.open()}>
              {t('contract.add')}
            </Button>
          )}
          {worker.can.edit && (
            <Button leftSection={<IconPencil size={16} aria-hidden />} onClick={() => editing.open()}>
              {t('editRecord')}
            </Button>
          )}
        </>
      }
    >
      {!worker.can.edit && <Notice tone="neutral">{t('readOnly')}</Notice>}
      <div className={classes.record}>
        <div>
          <AccessCard worker={worker} />
          <ContactCard worker={worker} />
        </div>
        <div>
          {worker.contracts.map((contract) => (
            <ContractCard
              key={contract.id}
              worker={worker}
              contract={contract}
              onEdit={() => editingContract.open(contract)}
            />
          ))}
          <PersonalCard worker={worker} />
        </div>
      </div>
      <Dialog dialog={editing} title={t('editRecord')} size="xl">
        <EditWorkerForm worker={worker} onDone={editing.close} />
      </Dialog>
      <Dialog dialog={adding} title={t('contract.add')} description={worker.name} size="xl">
        <AddContractForm worker={worker} onDone={adding.close} />
      </Dialog>
      <Dialog
        dialog={editingContract}
        title={t('contract.edit')}
        description={editingContract.subject?.companyName}
        size="xl"
      >
        {editingContract.subject && (
          <EditContractForm worker={worker} contract={editingContract.subject} onDone={editingContract.close} />
        )}
      </Dialog>
    </Page>
  );
}

function ContactCard({ worker }: { worker: Worker }): ReactElement {
  const { t } = useTranslation('workers');
  const lines = [
    [worker.street, worker.streetNumber, worker.complement],
    [worker.neighborhood, worker.city, worker.state],
    [worker.zip && formatZip(worker.zip)],
  ].map((parts) => parts.filter(Boolean).join(', '));
  const address = lines.filter(Boolean).join('\n');
  return (
    <Section title={t('section.contact')}>
      <DescriptionList>
        <Description label={t('field.email')} wide>
          {worker.email}
        </Description>
        <Facts of={worker} fields={['cellPhone']} />
        <Facts of={worker} fields={['homePhone']} filled />
        <Description label={t('section.address')} wide>
          {address && <span style={{ whiteSpace: 'pre-line' }}>{address}</span>}
        </Description>
      </DescriptionList>
    </Section>
  );
}

function PersonalCard({ worker }: { worker: Worker }): ReactElement {
  const { t } = useTranslation('workers');
  const race = useFieldText()('race', worker.race);
  const isUnconfirmed = race && worker.race !== 'not-informed' && !worker.raceDeclared;
  return (
    <Section title={t('section.personal')}>
      <DescriptionList>
        <Facts
          of={worker}
          fields={['birthDate', 'birthplace', 'sex', 'maritalStatus', 'motherName', 'fatherName', 'dependents']}
        />
        <Facts of={worker} fields={['rg', 'pis', 'ctps', 'apprentice']} />
        {worker.can.seeSensitive && (
          <>
            <Description label={t('field.race')}>{isUnconfirmed ? t('raceUnconfirmed', { race }) : race}</Description>
            <Facts of={worker} fields={['disability']} />
          </>
        )}
        <Facts of={worker} fields={['integrationId']} filled />
      </DescriptionList>
    </Section>
  );
}
