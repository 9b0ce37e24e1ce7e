import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { ProgressBar } from '../../../../platform/web/feedback/progress-bar.tsx';
import { withSearch } from '../../../../platform/web/navigation/paths.ts';
import { useGo, useSearchParams } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { GuestGate } from '../../../guests/web/guest-gate.tsx';
import { admissionLinks } from '../../links.ts';
import type { OwnAdmission, OwnItem } from '../admission.ts';
import { Approved } from './approved.tsx';
import { Overview } from './overview.tsx';
import { PaperForm } from './paper-form.tsx';
import { StepForm } from './step-form.tsx';
import { Welcome } from './welcome.tsx';

export default function HireScreen(): ReactElement {
  return (
    <GuestGate kind="admission">
      <OwnAdmissionScreens />
    </GuestGate>
  );
}

/** The open item is in the address: the back button works, and so does a phone that reloads after its camera. */
function OwnAdmissionScreens(): ReactElement {
  const go = useGo();
  const [{ item: openId }] = useSearchParams();
  const query = api.useQuery('get', '/api/v1/guest/admission');
  const open = (item?: OwnItem): void => go(withSearch(admissionLinks.hire, { item: item?.id }));

  return (
    <Loaded query={query}>
      {(admission) => {
        if (admission.access) return <Approved admission={admission} access={admission.access} />;
        if (!admission.privacyAccepted) return <Welcome admission={admission} />;
        const item = admission.items.find(({ id, can }) => id === openId && can.change);
        if (!item) return <Overview admission={admission} onOpen={open} />;
        return <OpenItem key={item.id} admission={admission} item={item} onOpen={open} />;
      }}
    </Loaded>
  );
}

interface OpenItemProps {
  admission: OwnAdmission;
  item: OwnItem;
  onOpen: (item?: OwnItem) => void;
}

function OpenItem({ admission, item, onOpen }: OpenItemProps): ReactElement {
  const { t } = useTranslation('admissions');
  const theirs = admission.items.filter(({ can }) => can.change);
  const at = theirs.indexOf(item) + 1;
  const onDone = (): void => onOpen(theirs.slice(at).find(({ state }) => state !== 'filled'));
  const total = theirs.length;
  return (
    <Page
      title={item.name}
      description={t(`hire.hint.${item.step ?? 'paper'}`)}
      back={{ to: admissionLinks.hire, label: t('hire.overview') }}
      width="narrow"
    >
      {total > 1 && (
        <ProgressBar label={t('hire.step')} value={at / total} detail={t('progress', { done: at, total })} />
      )}
      {item.returnReason && (
        <Notice tone="warning" title={t('hire.hrAsks')}>
          {item.returnReason}
        </Notice>
      )}
      <Section>
        {item.step ? (
          <StepForm step={item.step} item={item} onDone={onDone} />
        ) : (
          <PaperForm item={item} onDone={onDone} />
        )}
      </Section>
    </Page>
  );
}
