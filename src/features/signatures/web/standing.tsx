import { Anchor, Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { verificationPath } from '../../seals/schemas.ts';
import type { Signing } from '../schemas.ts';
import classes from './signatures.module.css';

type Request = Pick<Signing, 'state' | 'seal' | 'reason' | 'alreadySigned' | 'verificationCode'>;

/** How a request ended, or why it stopped. */
export function Standing({ request }: { request: Request }): ReactElement | null {
  const { t } = useTranslation('signatures');
  const { state, seal, reason, alreadySigned, verificationCode: code } = request;
  if (state === 'pending') return null;
  if (state === 'review' || state === 'cancelled') {
    return (
      <Notice tone={state === 'review' ? 'warning' : 'neutral'} title={t(`standing.${state}`)}>
        <span className={classes.reason}>{reason}</span>
      </Notice>
    );
  }
  if (seal !== 'sealed') {
    return (
      <Notice
        tone={seal === 'failed' ? 'warning' : 'info'}
        title={t(seal === 'failed' ? 'standing.failed' : 'standing.sealing')}
      >
        {t('standing.kept')}
      </Notice>
    );
  }
  return (
    <Notice tone={state === 'approved' ? 'success' : 'neutral'} title={t(`standing.${state}`)}>
      {alreadySigned && <div>{t('standing.separate')}</div>}
      {code && (
        <Anchor component={Link} to={verificationPath(code)} target="_blank" c="inherit" underline="always" inherit>
          {t('standing.check', { code })}
        </Anchor>
      )}
    </Notice>
  );
}

/** `path` is the request's own call. */
export function Downloads({ request, path }: { request: Request; path: string }): ReactElement {
  const { t } = useTranslation('signatures');
  const download = useDownload();
  const button = (file: string, label: string, main: boolean): ReactElement => (
    <Button
      variant={main ? 'light' : 'default'}
      leftSection={<IconDownload size={17} aria-hidden />}
      loading={download.isPending && download.variables.path === `${path}/${file}`}
      onClick={() => download.mutate({ path: `${path}/${file}` })}
    >
      {label}
    </Button>
  );
  return (
    <>
      {request.seal === 'sealed' &&
        button('sealed-file', t(request.alreadySigned ? 'download.evidence' : 'download.sealed'), true)}
      {button('file', t('download.original'), false)}
    </>
  );
}
