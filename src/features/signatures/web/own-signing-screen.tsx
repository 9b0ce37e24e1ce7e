import type { ReactElement } from 'react';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { SigningFlow } from './signing-flow.tsx';

export default function OwnSigningScreen(): ReactElement {
  return <SigningFlow base="me" id={useRouteId()} />;
}
