import { Button, Tabs } from '@mantine/core';
import { IconKeyboard, IconUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { EmptyState } from '../../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { useSearchParams } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { PayrollDrop } from './payroll-drop.tsx';
import type { Corrected } from './typed-payslip.ts';
import { TypedPayslipForm } from './typed-payslip-form.tsx';

const payslipsPath = '/rh/recibos-pagamentos';

export default function NewPayslipScreen(): ReactElement {
  const { t } = useTranslation('payslips/web/new');
  const [{ corrige }] = useSearchParams();
  if (corrige) return <Correction key={corrige} id={corrige} />;
  return (
    <Page title={t('title')} description={t('description')} back={{ to: payslipsPath, label: t('back') }}>
      <Ways />
    </Page>
  );
}

function Correction({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('payslips/web/new');
  const payslip = api.useQuery('get', '/api/v1/payslips/{id}', { params: { path: { id } } });
  const back = { to: `${payslipsPath}/${id}`, label: t('correction.back') };
  const cannotCorrect = (
    <EmptyState
      icon={IconKeyboard}
      tone="neutral"
      title={t('correction.closed')}
      description={t('correction.closedDetail')}
      action={
        <Button component={Link} to={back.to} variant="default">
          {back.label}
        </Button>
      }
    />
  );
  return (
    <Page title={t('correction.title')} description={t('correction.description')} back={back}>
      <Loaded query={payslip}>{(found) => (found.can.correct ? <Ways corrected={found} /> : cannotCorrect)}</Loaded>
    </Page>
  );
}

/** Both panels stay mounted, so a look at the other loses nothing typed. */
function Ways({ corrected }: { corrected?: Corrected }): ReactElement {
  const { t } = useTranslation('payslips/web/new');
  const [{ modo }, changeParams] = useSearchParams();
  const usual = corrected ? 'digitar' : 'arquivo';
  const way = modo === 'digitar' || modo === 'arquivo' ? modo : usual;
  return (
    <Tabs value={way} onChange={(chosen) => changeParams({ modo: chosen === usual ? null : chosen })}>
      <Tabs.List mb="lg">
        <Tabs.Tab value="arquivo" py="sm" leftSection={<IconUpload size={16} aria-hidden />}>
          {t('ways.file')}
        </Tabs.Tab>
        <Tabs.Tab value="digitar" py="sm" leftSection={<IconKeyboard size={16} aria-hidden />}>
          {t('ways.type')}
        </Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="arquivo">
        <PayrollDrop corrected={corrected} />
      </Tabs.Panel>
      <Tabs.Panel value="digitar">
        <TypedPayslipForm corrected={corrected} />
      </Tabs.Panel>
    </Tabs>
  );
}
